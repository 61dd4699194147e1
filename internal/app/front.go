package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"kindlab/internal/server"
)

// FrontConfig is how the server meets the network.
type FrontConfig struct{}

// listen takes the port before anything slow is done, so that one in use is reported at once.
func (a *App) listen(context.Context) (err error) {
	if a.listener, err = net.Listen("tcp", a.Config.Listen); err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	a.onClose(func() error { _ = a.listener.Close(); return nil }) // Serving closes it too.
	address := *a.listener.Addr().(*net.TCPAddr)
	if a.URL = "http://" + address.String(); address.IP.IsUnspecified() {
		a.URL = fmt.Sprintf("http://localhost:%d", address.Port)
	}
	a.Server = server.New(server.Config{Auth: a.Auth, Log: a.Config.Log})
	return nil
}

func (a *App) serve() {
	web := &http.Server{
		Handler: a.Server, ReadHeaderTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(a.Config.Log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := web.Serve(a.listener); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
			a.Config.Log.Error("the server stopped accepting connections", "err", err)
		}
	}()
	a.onClose(func() error {
		a.Server.Close()
		ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
		defer cancel()
		if web.Shutdown(ctx) != nil {
			return web.Close()
		}
		return nil
	})
}
