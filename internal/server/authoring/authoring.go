// Package authoring serves /author, where instructors edit, test, preview and publish labs.
// Labs are shared: any instructor may work on any of them.
package authoring

import (
	"context"
	"log/slog"
	"sync"

	"kindlab/internal/engine"
	"kindlab/internal/hub"
	"kindlab/internal/lab"
	"kindlab/internal/lab/catalog"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/server"
	"kindlab/internal/store"
)

// Config is what authoring needs.
type Config struct {
	Store  *store.Store
	Engine *engine.Engine
	Supply *supply.Supply
	// Broken are the labs that failed to load when the server started.
	Broken []catalog.Broken
	Log    *slog.Logger
}

// Service holds what outlives a request: running tests, and who is waiting for changes.
type Service struct {
	Config
	// folder is set by Follow, before any request.
	folder *folder

	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
	changes hub.Hub

	// editing is held from reading a draft until it is saved or published.
	editing sync.Mutex
	// previewing is held while revisions are made for previews and pruned after them.
	previewing sync.Mutex

	mu      sync.Mutex // Guards the rest, and the values that they hold.
	reviews map[string]review
	tests   map[string]*testRun
}

// New makes a Service. Close it before its supply.
func New(config Config) *Service {
	s := &Service{Config: config, reviews: map[string]review{}, tests: map[string]*testRun{}}
	s.life, s.end = context.WithCancel(context.Background())
	return s
}

// Close ends running tests, and waits until their sandboxes are gone.
func (s *Service) Close() {
	s.end()
	s.workers.Wait()
}

// uploadLimit leaves room for a form's or an archive's own bytes.
const uploadLimit = lab.MaxLabBytes + 1<<20

// Routes are the pages under /author.
func (s *Service) Routes() []server.Route {
	const who = server.Instructors
	if s.folder != nil {
		return []server.Route{
			server.GET("/preview/:key", server.Public, s.enter),
			server.GET("/author", who, s.lobby),
			server.GET("/author/events", who, s.lobbyEvents),
			server.POST("/author/labs/:lab/preview", who, s.preview),
		}
	}
	return []server.Route{
		server.GET("/author", who, s.list),
		server.POST("/author/new", who, s.create),
		server.POST("/author/upload", who, s.upload).Limit(uploadLimit),
		server.GET("/author/labs/:lab", who, s.editor),
		server.GET("/author/labs/:lab/events", who, s.editorEvents),
		server.PUT("/author/labs/:lab/file", who, s.save).Limit(3 * lab.MaxYAMLBytes),
		server.POST("/author/labs/:lab/files/new", who, s.newFile),
		server.POST("/author/labs/:lab/files/upload", who, s.uploadFiles).Limit(uploadLimit),
		server.POST("/author/labs/:lab/files/delete", who, s.deleteFile),
		server.POST("/author/labs/:lab/translate", who, s.translate),
		server.POST("/author/labs/:lab/discard", who, s.discard),
		server.POST("/author/labs/:lab/test", who, s.startTest),
		server.POST("/author/labs/:lab/test/stop", who, s.stopTest),
		server.POST("/author/labs/:lab/preview", who, s.preview),
		server.POST("/author/labs/:lab/publish", who, s.publish),
		server.POST("/author/labs/:lab/withdraw", who, s.withdraw),
		server.GET("/author/labs/:lab/revisions", who, s.history),
		server.GET("/author/labs/:lab/compare", who, s.compare),
		server.GET("/author/labs/:lab/revisions/:revision/download", who, s.download),
		server.POST("/author/labs/:lab/revisions/:revision/publish", who, s.rollBack),
	}
}

// Changed fires, coalesced, when any lab's files, test or publication may have changed.
func (s *Service) Changed() (changed <-chan struct{}, cancel func()) {
	return s.changes.Subscribe(hub.All)
}

// update makes a change under mu, and tells the subscribers.
func (s *Service) update(change func()) {
	defer s.notify()
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

func (s *Service) notify() { s.changes.Publish(hub.All) }
