// Package twosides is for the referees, which need a battle to have exactly two sides.
// The record of a battle allows more.
package twosides

// Other returns the side that opposes side 0 or side 1.
func Other(side int) int { return 1 - side }
