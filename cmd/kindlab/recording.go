package main

import (
	"github.com/spf13/pflag"

	"kindlab/internal/app"
)

func init() {
	serveFlags = append(serveFlags, func(f *pflag.FlagSet, config *app.Config) {
		f.IntVar(&config.Classes.RecordingDays, "recording-days", app.DefaultRecordingDays, "keep the terminal recordings of assigned labs for this many days")
		f.BoolVar(&config.Classes.NoRecording, "no-recording", false, "record no terminals")
	})
}
