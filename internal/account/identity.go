package account

// Identity is a person as an OpenID provider vouches for them. Only Issuer and Subject say who they are.
type Identity struct {
	Issuer, Subject string
	// Username and Name are for an account that has to be made.
	Username, Name string
	// Verified says that Username is an address that the provider has checked.
	Verified bool
	// Role, unless empty, replaces the account's.
	Role Role
}
