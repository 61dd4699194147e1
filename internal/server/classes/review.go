package classes

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/agent"
	"kindlab/internal/agent/recording"
	"kindlab/internal/agent/terminal"
	"kindlab/internal/classroom"
	"kindlab/internal/server"
)

// Tabs are an attempt's terminal tabs.
type Tabs struct {
	Recorded []string `json:"recorded"`
	// Live is empty unless the sandbox is awake.
	Live []string `json:"live"`
	// Capped says that the recording stopped at its size limit.
	Capped bool `json:"capped"`
}

// review lets an admin read any attempt's timeline, since a setup can fail outside any class. A terminal is seen
// only through a class, where the learner is told of it.
func (h *Handlers) review(c *server.Context) (classroom.Review, error) {
	a, err := h.supervised(c)
	if c.User.Role == account.Admin {
		a, err = h.Store.Attempt(c.Ctx(), c.Param("attempt"))
	}
	if err != nil {
		return classroom.Review{}, err
	}
	return h.Teaching.Review(c.Ctx(), a, c.Lang)
}

func (h *Handlers) tabs(c *server.Context) (Tabs, error) {
	a, err := h.supervised(c)
	if err != nil {
		return Tabs{}, err
	}
	recorded, err := h.Store.RecordedTabs(c.Ctx(), a.ID)
	tabs, size := Tabs{Recorded: []string{}, Live: []string{}}, 0
	for _, tab := range recorded {
		tabs.Recorded, size = append(tabs.Recorded, tab.Name), size+tab.Size
	}
	tabs.Capped = size >= recording.MaxBytes
	// A sandbox that is asleep, or whose agent does not answer, has no live tabs.
	ctx, cancel := context.WithTimeout(c.Ctx(), 5*time.Second)
	defer cancel()
	if sandbox, asleep := h.Engine.Peek(ctx, a.ID); asleep == nil {
		names, _ := sandbox.Shell.Tabs(ctx)
		tabs.Live = server.OrEmpty(names)
	}
	return tabs, err
}

func (h *Handlers) cast(c *server.Context) error {
	a, err := h.supervised(c)
	if err != nil {
		return err
	}
	data, err := h.Teaching.Recording(c.Ctx(), a, cmp.Or(c.QueryParam("tab"), agent.DefaultTab), c.Lang)
	if err != nil {
		return err
	}
	return c.Download(a.LabID+"-"+a.ID+".cast", "application/x-asciicast", data)
}

// watch shows the learner's terminal, read-only, and shows the learner who is watching for as long as it does.
func (h *Handlers) watch(c *server.Context) error {
	a, err := h.supervised(c)
	if err == nil {
		err = c.CheckSocket()
	}
	if err != nil {
		return err
	}
	ctx, release := c.Hold()
	defer release()
	sandbox, err := h.Engine.Peek(ctx, a.ID)
	if err != nil {
		return err
	}
	defer h.addWatcher(a.ID, c.User.Display())()
	ws, err := c.Upgrade()
	if err != nil {
		return err
	}
	changed, stop := h.Teaching.Subscribe()
	defer stop()
	watching, end := context.WithCancel(sandbox.Context())
	defer end()
	options := terminal.Options{Tab: c.QueryParam("tab"), ReadOnly: true}
	_, _ = fmt.Sscan(c.QueryParam("from"), &options.From) // Without it, the scrollback is sent from its start.
	ended := make(chan error, 1)
	go func() { ended <- terminal.Serve(watching, ws, sandbox.Shell, options) }()
	for {
		select {
		case <-ended:
			return nil // The socket has told the browser why.
		case <-changed:
			if _, err := h.supervised(c); err != nil {
				end()
			}
		}
	}
}

func (h *Handlers) answerHelp(c *server.Context) error {
	a, err := h.supervised(c)
	if err != nil {
		return err
	}
	return h.Store.EndHelp(c.Ctx(), a.ID)
}
