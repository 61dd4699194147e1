package controlplane

import (
	"io"
	"runtime/debug"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
)

// tuneForStart trades memory for CPU while the cluster starts, which makes far more garbage than it keeps.
func tuneForStart() {
	debug.SetGCPercent(400)
	// Only errors reach standard error: upstream narrates its start in hundreds of lines.
	klog.LogToStderr(false)
	klog.SetOutput(io.Discard)
	rest.SetDefaultWarningHandler(rest.NoWarnings{})
}

// tuneForRest gives that memory back.
func tuneForRest() {
	debug.SetGCPercent(40)
	debug.FreeOSMemory()
}
