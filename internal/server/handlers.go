package server

import (
	"net/http"

	"github.com/a-h/templ"
)

// Loader gives what a route shows. A page and its API route can share one.
type Loader[T any] = func(*Context) (T, error)

// Answer serves what load gives as JSON.
func Answer[T any](load Loader[T]) func(*Context) error {
	return func(c *Context) error {
		value, err := load(c)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, value)
	}
}

// Page serves what load gives through a view.
func Page[T any](load Loader[T], view func(T) templ.Component) func(*Context) error {
	return func(c *Context) error {
		value, err := load(c)
		if err != nil {
			return err
		}
		return c.Render(view(value))
	}
}

// OrEmpty keeps a list from being null in JSON.
func OrEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
