package classes

import (
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/server"
)

// Stopped counts a class's sandboxes that were stopped, and the exams that were left to go on.
type Stopped struct {
	Stopped int `json:"stopped"`
	Exams   int `json:"exams"`
}

func (h *Handlers) stopClass(c *server.Context) (n Stopped, err error) {
	id, err := c.ID("class")
	if err == nil {
		n.Stopped, n.Exams, err = h.Teaching.StopClass(c.Ctx(), c.User, id)
	}
	return n, err
}

// warm asks for a sandbox for each student who may yet need one.
func (h *Handlers) warm(c *server.Context) error {
	s, err := h.assignment(c, classroom.Instructor)
	if err != nil {
		return err
	}
	runs, err := h.Store.Runs(c.Ctx(), s.Assignment.ID)
	if err != nil {
		return err
	}
	served := map[int64]bool{}
	for _, r := range runs {
		if r.Finished() || r.Sandbox == attempt.Ready {
			served[r.UserID] = true
		}
	}
	return h.Engine.Warm(c.Ctx(), s.Assignment.LabID, s.Class.Students-len(served))
}
