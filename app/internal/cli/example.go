package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"muster/roster/document"
	"muster/rules/examplepacks"
)

type exampleCmd struct {
	Name string `arg:"" optional:"" help:"The example to print."`
}

func (c exampleCmd) Run(e *env) error {
	examples, err := document.Examples(e.bundled().Systems)
	if err != nil {
		return err
	}
	road, err := document.ExampleCampaign()
	if err != nil {
		return err
	}
	examples = append(examples, road)
	if c.Name == "" {
		w := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
		for _, example := range examples {
			s := example.Summary()
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", example.Name, s.Kind, s.System, s.Name)
		}
		for _, p := range examplepacks.All() {
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", p.ID, document.KindPack, p.ID, p.Name)
		}
		return w.Flush()
	}
	if text, isPack := examplepacks.Text(strings.ToLower(c.Name)); isPack {
		_, err := e.out.Write(text)
		return err
	}
	var names []string
	for _, example := range examples {
		if strings.EqualFold(example.Name, c.Name) {
			_, err := e.out.Write(example.Encode())
			return err
		}
		names = append(names, example.Name)
	}
	for _, p := range examplepacks.All() {
		names = append(names, p.ID)
	}
	return fmt.Errorf("no example %q; Muster has: %s", c.Name, strings.Join(names, ", "))
}
