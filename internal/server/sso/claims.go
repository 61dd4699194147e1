package sso

import (
	"cmp"
	"strings"

	"kindlab/internal/account"
)

type claims map[string]any

func (c claims) text(name string) string {
	text, _ := c[name].(string)
	return text
}

// list reads a claim that is a list of strings, or just one.
func (c claims) list(name string) []string {
	texts := []string{c.text(name)}
	items, _ := c[name].([]any)
	for _, item := range items {
		if text, ok := item.(string); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func (config Config) identity(issuer, subject string, c claims) account.Identity {
	id := account.Identity{Issuer: issuer, Subject: subject}
	id.Name, _ = account.CleanName(c.text("name"))
	if address, err := account.CleanUsername(c.text("email")); err == nil && c["email_verified"] == true {
		id.Username, id.Verified = address, true
	} else {
		// Never an unchecked address, which a later roster would take for its student's.
		local, _, _ := strings.Cut(c.text("preferred_username"), "@")
		name, _ := account.CleanUsername(local)
		id.Username = cmp.Or(name, "user")
	}
	if len(config.Roles) > 0 {
		id.Role = account.Student
	}
	for _, group := range c.list(config.GroupsClaim) {
		if role := config.Roles[group]; role.AtLeast(id.Role) {
			id.Role = role
		}
	}
	return id
}
