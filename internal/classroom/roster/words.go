package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// field is what a column holds.
type field int

const (
	ignored field = iota
	address
	username
	fullName
	// name is the whole name, or the first name where a surname has its own column.
	name
	firstName
	middleName
	lastName
	role
	studentID
	fieldCount
)

// headings are written as fold leaves them, in English, Portuguese, Spanish and Russian.
var headings = [fieldCount]string{
	address: "email emails mail emailaddress emailaddresses mailaddress emailid studentemail studentemailaddress " +
		"enderecodeemail enderecoeletronico correioeletronico emaildoaluno " +
		"correo correoelectronico direcciondecorreo direcciondecorreoelectronico " +
		"почта элпочта электроннаяпочта адресэлектроннойпочты адресэлпочты электронныйадрес емейл имейл",
	username: "username login user usuario nomedeusuario nombredeusuario логин имяпользователя",
	fullName: "fullname student studentname displayname learner nomecompleto aluno nomedoaluno estudante " +
		"nombrecompleto nombreyapellidos nombreyapellido apellidosynombre alumno estudiante nombredelalumno nombredelestudiante " +
		"фио полноеимя студент фамилияимя фамилияиимя имяифамилия фамилияимяотчество",
	name:       "name names nome nombre nombres имя",
	firstName:  "firstname first givenname forename primeironome prenome nombredepila",
	middleName: "middlename отчество",
	lastName:   "lastname last surname familyname sobrenome ultimonome apellido apellidos фамилия",
	role:       "role papel funcao perfil rol роль",
	studentID: "studentid id idnumber studentnumber studentno sisuserid matricula numerodematricula iddoaluno " +
		"numerodeidentificacao iddeestudiante iddelestudiante numerodeid номерстудента idстудента номерзачетки студенческийбилет",
}

var roleWords = map[string]string{
	Student:    "student learner aluno aluna estudante alumno alumna estudiante студент студентка учащийся слушатель",
	Grader:     "grader ta assistant teachingassistant avaliador avaliadora monitor monitora evaluador evaluadora ayudante проверяющий ассистент",
	Instructor: "instructor teacher professor professora instrutor instrutora instructora profesor profesora docente преподаватель учитель",
}

// fold drops case, accents, spaces and punctuation. The breve stays: й is a letter of its own.
func fold(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '\u0306' {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(text)))
}

func among(words, word string) bool {
	return word != "" && strings.Contains(" "+words+" ", " "+word+" ")
}

// fieldOf reads a heading, less any remark in brackets: "Name (required)".
func fieldOf(heading string) field {
	if len(heading) > 100 || strings.Contains(heading, "@") {
		return ignored
	}
	heading, _, _ = strings.Cut(heading, "(")
	word := fold(heading)
	return field(max(0, slices.IndexFunc(headings[:], func(words string) bool { return among(words, word) })))
}

// roleOf reads a role's name. An empty cell is the empty role.
func roleOf(cell string) (string, bool) {
	word := fold(cell)
	for known, words := range roleWords {
		if among(words, word) {
			return known, true
		}
	}
	return "", cell == ""
}
