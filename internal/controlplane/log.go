package controlplane

import (
	"io"
	"log"
	"os"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
)

// A learner can provoke errors without end, and the driver keeps them on the host's disk.
const logBurstBytes, logBytesPerSecond = 256 << 10, 100

// quietLogs lets only errors through to standard error, and only so many.
func quietLogs() {
	bounded := boundedLog{os.Stderr, rate.NewLimiter(logBytesPerSecond, logBurstBytes)}
	klog.LogToStderr(false)
	klog.SetOutput(io.Discard)
	klog.SetOutputBySeverity("ERROR", bounded)
	log.SetOutput(bounded)
	rest.SetDefaultWarningHandler(rest.NoWarnings{})
	// Parts of upstream write here themselves, once for each bad TLS handshake for instance. Writing to a nil
	// file fails harmlessly, and a panic goes to the descriptor.
	os.Stderr = nil
}

type boundedLog struct {
	to   io.Writer
	room *rate.Limiter
}

func (l boundedLog) Write(line []byte) (int, error) {
	if !l.room.AllowN(time.Now(), len(line)) {
		return len(line), nil
	}
	return l.to.Write(line)
}
