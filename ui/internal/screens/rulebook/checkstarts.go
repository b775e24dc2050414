package rulebook

import "muster/rules/pack"

// checkStart is a common kind of check.
type checkStart struct {
	name, about string
	check       func() pack.Check
}

func numberParam(id, name string, most int, sample pack.Cell) pack.Param {
	return pack.Param{Entry: pack.Entry{ID: id, Name: name}, Max: &most, Sample: sample}
}

func stepOf(id, name, is string) pack.Step {
	return pack.Step{Entry: pack.Entry{ID: id, Name: name}, Is: pack.Written(is)}
}

var checkStarts = []checkStart{
	{"Target number", "Roll a die, and pass at or above a number", func() pack.Check {
		return pack.Check{
			Params: []pack.Param{numberParam("needs", "Needs", 99, "4")},
			Steps:  []pack.Step{stepOf("passed", "Passed", "d6 >= needs")},
			Luck:   "Tests passed",
		}
	}},
	{"Opposed", "Both roll and add a figure, and the higher wins", func() pack.Check {
		return pack.Check{
			Params: []pack.Param{numberParam("attack", "Attack", 99, "3"), numberParam("defence", "Defence", 99, "2")},
			Steps: []pack.Step{
				stepOf("attacker", "Attacker", "d6 + attack"),
				stepOf("defender", "Defender", "d6 + defence"),
				stepOf("won", "Won", "attacker > defender"),
			},
			Luck: "Contests won",
		}
	}},
	{"Pool of successes", "Roll several dice, and count those that pass", func() pack.Check {
		return pack.Check{
			Params: []pack.Param{numberParam("pool", "Dice", 100, "4"), numberParam("needs", "Needs", 99, "4")},
			Steps:  []pack.Step{stepOf("successes", "Successes", "count((pool)d6 >= needs)")},
			Luck:   "Successes",
		}
	}},
	{"Hit, wound, save", "Three stages, each of which feeds the next", func() pack.Check {
		return pack.Check{
			Params: []pack.Param{
				numberParam("attacks", "Attacks", 200, "6"), numberParam("hit", "Hits on", 9, "4"),
				numberParam("wound", "Wounds on", 9, "4"), numberParam("save", "Saves on", 9, "5"),
			},
			Steps: []pack.Step{
				stepOf("hits", "Hits", "count((attacks)d6 >= hit)"),
				stepOf("wounds", "Wounds", "count((hits)d6 >= wound)"),
				stepOf("damage", "Damage", "wounds - count((wounds)d6 >= save)"),
			},
			Luck: "Damage done",
		}
	}},
	{"From scratch", "One step, with one die", func() pack.Check {
		return pack.Check{Steps: []pack.Step{stepOf("result", "Result", "d6")}}
	}},
}

func (b *book) pickCheck() {
	var starts []start
	for _, s := range checkStarts {
		add := addition{question: "What is the check called?", make: func(p *pack.Pack, e pack.Entry) string {
			check := s.check()
			check.Entry = e
			return checks.add(p, check)
		}}
		starts = append(starts, start{s.name, s.about, func() { b.askToAdd(add) }})
	}
	b.pickStart("What kind of check?", starts)
}
