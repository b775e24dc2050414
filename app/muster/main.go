// Muster builds warbands for home-brew tabletop wargames, prints their cards
// and logs their battles. With no command it opens its window.
package main

import (
	"os"

	"muster/app/internal/cli"
	"muster/app/internal/window"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, window.Open)) }
