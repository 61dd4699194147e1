// Package check judges a lab's checks against a learner's cluster, and says what it expected and observed.
package check
