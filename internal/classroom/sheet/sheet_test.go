package sheet

import "testing"

func TestFormulasStayText(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "+7": "'+7", "-x": "'-x", "@SUM(A1)": "'@SUM(A1)", "\t=1": "'\t=1", "'=1": "''=1",
		"a;=1": "a;'=1", "O'Lee-Ray": "O'Lee-Ray", "'t Hart": "'t Hart", "": "",
	} {
		if got := Text(cell); got != want || Plain(got) != cell {
			t.Errorf("%q became %q and came back as %q, want %q", cell, got, Plain(got), want)
		}
	}
}

func TestEncodeMarksUTF8(t *testing.T) {
	if got, want := string(Encode([][]string{{"é", "a;b"}}, ';')), "\uFEFFé;\"a;b\"\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
