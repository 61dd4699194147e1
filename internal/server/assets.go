package server

import (
	"mime"
	"net/http"
	"path"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"kindlab/internal/store"
	"kindlab/web/static"
)

func serveAsset(c *Context) error {
	name := c.Param("*")
	data, ok := static.Read(name)
	if !ok {
		return store.ErrNotFound
	}
	// Every asset's address changes with its content.
	c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	if path.Ext(name) == ".woff2" {
		return c.Blob(http.StatusOK, "font/woff2", data)
	}
	return middleware.Gzip()(func(e echo.Context) error {
		return e.Blob(http.StatusOK, mime.TypeByExtension(path.Ext(name)), data)
	})(c.Context)
}
