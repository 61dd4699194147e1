// Command kindlab-web is the HTTP server in the images kindlab.local/web:1 and :2. It misbehaves when told to, as
// docs/instructor/images.md describes.
package main

import (
	"context"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

func main() {
	log.SetOutput(os.Stdout)
	o, err := parseOptions(os.Args[1:])
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) error {
	terminated, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGINT)
	defer stop()
	pod, err := os.Hostname()
	if err != nil {
		return err
	}
	a := &app{options: o, name: "web " + os.Getenv("KINDLAB_WEB_VERSION") + " on " + pod, closing: make(chan struct{})}
	log.Printf("starting %s", a.name)
	a.notReady.Store(o.unready)
	a.load.setCPU(o.cpu)
	if err := a.load.setMemory(o.memory); err != nil {
		return err
	}
	if o.crashAfter > 0 {
		time.AfterFunc(o.crashAfter, func() { crash(o.exitCode) })
	}
	if o.hangAfter > 0 {
		time.AfterFunc(o.hangAfter, a.hang)
	}
	select {
	case <-time.After(o.startDelay):
	case <-terminated.Done():
		log.Print("stopped before listening")
		return nil
	}

	listener, err := net.Listen("tcp", ":"+strconv.Itoa(int(o.port)))
	if err != nil {
		return err
	}
	log.Printf("listening on port %d", listener.Addr().(*net.TCPAddr).Port)
	server := &http.Server{Handler: a.handler(), ReadHeaderTimeout: time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-terminated.Done():
	}
	log.Print("shutting down")
	time.Sleep(o.shutdownDelay)
	close(a.closing)
	if err := server.Shutdown(context.Background()); err != nil {
		return err
	}
	log.Print("stopped")
	return nil
}

func crash(code uint8) {
	log.Printf("crashing with exit code %d", code)
	os.Exit(int(code))
}
