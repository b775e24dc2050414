package gargant

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/battle"
	"muster/rules/pack"
	"muster/rules/systems/internal/exampletest"
)

func battlegroup(t testing.TB) battle.Force { return exampletest.Force(t, system, "titan-battlegroup") }

// facingTitans has Mork in round 1 against a Titan of each class.
func facingTitans(t testing.TB, rulings ...string) table {
	return sit(t, mob(t, "Mork"), battlegroup(t)).begin(rulings...)
}

func (tb table) titan(name string) Titan {
	e, is := ReadEngine(tb.State(), tb.Piece(name))
	require.True(tb.T, is && e.IsTitan(), name)
	return Titan{e}
}

func (tb table) setOn(name string, t battle.Track, hole int) {
	tb.Enter(battle.MoveMarker(tb.Piece(name), t.ID, hole))
}

func (tb table) strip(name string) { tb.setOn(name, tb.titan(name).Shields(), 0) }

func (tb table) cripple(name string, area Area, level int) {
	tb.setOn(name, tb.titan(name).Critical(area), level)
}

func digits(numbers []int) string {
	var text strings.Builder
	for _, n := range numbers {
		text.WriteString(strconv.Itoa(n))
	}
	return text.String()
}

func TestTheFourClassesHaveTheirPublishedFigures(t *testing.T) {
	tb := facingTitans(t)
	for name, want := range map[string]string{
		"Warhound":   "344 5 00123 11/14/16 001123 10/12/14 001123 10/13/15",
		"Reaver":     "3344 6 000123 11/14/17 0001123 10/13/15 0001123 11/13/15",
		"Warbringer": "334444 7 0001123 12/15/17 000011223 11/13/16 000011223 11/14/16",
		"Warlord":    "33344 7 0001123 13/15/17 00011223 12/14/16 00011223 13/15/17",
	} {
		titan := tb.titan(name)
		got := []string{digits(titan.ShieldSaves()), strconv.Itoa(titan.Reactor().Max)}
		for _, area := range titan.Hull() {
			bands := titan.plate(area).bands
			got = append(got, digits(titan.Weakening(area)),
				strconv.Itoa(bands[direct])+"/"+strconv.Itoa(bands[devastating])+"/"+strconv.Itoa(bands[critical]))
		}
		assert.Equal(t, want, strings.Join(got, " "), name)
	}
	var costs []string
	for _, u := range exampletest.Bill(t, system, "titan-battlegroup").Units {
		costs = append(costs, u.Cost.String())
	}
	assert.Equal(t, []string{"500", "385", "305", "220"}, costs)
}

func TestTypedTitansGetTheirClass(t *testing.T) {
	typed := battle.TypedForce(system.Pack, "Legio", "Reaver\n2x warhounds\nIron Duke (Warlord)\nReaver Titan\nKnight")
	tb := sit(t, mob(t, "Mork"), typed)
	tb.Do("", "Set up")
	var classes []string
	for _, p := range tb.State().Fielded(1) {
		classes = append(classes, p.Template)
	}
	assert.Equal(t, []string{"reaver", "warhound", "warhound", "warlord", "reaver", ""}, classes)

	line := tb.Do("Knight", "Make it a Titan", "class", "warbringer", "weapon.Right arm", "melta-cannon")
	assert.Equal(t,
		"Knight is a Warbringer Titan. Knight is armed with: Volcano Cannon, Melta Cannon and Mori Quake Cannon.",
		line.Text)
	tb.Do("Reaver", "Choose its weapons", "weapon.Left arm", "power-fist")
	assert.Equal(t, "9", tb.titan("Reaver").Weapon(LeftArm).Figure("Strength"))
}

func TestATitansOrderSuffersFromItsHead(t *testing.T) {
	tb := facingTitans(t)
	order := tb.Act("Reaver", "Order").WithDice("order", 5)
	assert.Equal(t, "Reaver passes its Full Stride order.", tb.Would(order).Text)
	tb.cripple("Reaver", Head, 1)
	assert.Equal(t, "Reaver fails its Full Stride order, at −2 for the damaged Head.", tb.Would(order).Text)
	tb.cripple("Reaver", Head, 3)
	assert.Equal(t, "Reaver fails its Full Stride order, with its Head wrecked.",
		tb.Would(order.WithDice("order", 10)).Text)

	tb.roll()
	require.Equal(t, kindFalter, tb.dueKind())
	assert.Contains(t, tb.Enter(tb.Act("Reaver", "Wrecked Head").WithDice("falter", 1)).Text, "shuts down")
	assert.Equal(t, []string{"Shut down"}, tb.titan("Reaver").Condition())
}

func TestDamagedLegsAreToldOfInAMove(t *testing.T) {
	tb := facingTitans(t)
	tb.cripple("Warhound", Legs, 1)
	assert.Contains(t, tb.Would(tb.Act("Warhound", "Move")).Text, "it turns 45° after it moves")
	tb.cripple("Warhound", Legs, 3)
	assert.Equal(t, []string{"Warhound cannot move or turn."}, tb.Would(tb.Act("Warhound", "Move")).Warnings)
}

func TestADamagedBodyLeaksAndLosesItsShields(t *testing.T) {
	for level, heat := range map[int]int{1: 1, 2: 1, 3: 2} {
		tb := facingTitans(t)
		tb.cripple("Reaver", Body, level)
		assert.Equal(t, level == 1, tb.titan("Reaver").Shields().Value > 0)
		tb.goTo(End)
		require.Equal(t, kindLeak, tb.dueKind())
		tb.Do("Reaver", "Reactor leak")
		assert.Equal(t, 1+heat, tb.titan("Reaver").Reactor().Value)
		assert.Empty(t, tb.dueKind())
	}
}

func TestServitorsSpendTheirDice(t *testing.T) {
	tb := facingTitans(t)
	tb.strip("Warlord")
	tb.setOn("Warlord", tb.titan("Warlord").Reactor(), 2)
	tb.setOn("Warlord", tb.titan("Warlord").Disabled(Carapace), 1)
	tb.goTo(DamageControl)
	require.Equal(t, kindDamageControl, tb.dueKind())
	roll := tb.Act("Warlord", "Damage control").WithDice("repairs", 4, 5, 3, 6)
	assert.Equal(t, "Repairs on Warlord: a 6 relights the shields, a 5 raises the shields and "+
		"a 4 repairs the Apocalypse Missile Launchers.", tb.Would(roll).Text)
	tb.Enter(roll.With("die.3", trackReactor))
	warlord := tb.titan("Warlord")
	assert.Equal(t, []int{2, 1, 1},
		[]int{warlord.Shields().Value, warlord.Reactor().Value, warlord.Disabled(Carapace).Value})
}

func TestShieldsCannotBeRaisedOnAWreckedBody(t *testing.T) {
	tb := facingTitans(t)
	tb.cripple("Warhound", Body, 3)
	tb.goTo(DamageControl)
	line := tb.Enter(tb.Act("Warhound", "Damage control").WithDice("repairs", 6, 4))
	assert.Equal(t, "Repairs on Warhound: a 6 repairs critical damage to the Body.", line.Text)
}

func TestABlankTableAsksThePlayers(t *testing.T) {
	tb := facingTitans(t).goTo(Movement)
	push := tb.Act("Warhound", "Push the reactor")
	tb.Enter(push.WithDice(keyReactor, 5))
	assert.Equal(t, "Warhound declares Power to Locomotors. The reactor heats by 1, into the orange.",
		tb.Enter(push.WithDice(keyReactor, 2)).Text)
	tb.Enter(push.WithDice(keyReactor, 6))
	require.Equal(t, kindCog, tb.dueKind())
	line := tb.Do("", "The Cog", "result", "It bolts", "heat", "1")
	assert.Equal(t, "Warhound answers the Cog: It bolts. The reactor heats by 1, into the red.", line.Text)

	tb.goTo(DamageControl)
	require.Equal(t, kindOverload, tb.dueKind())
	assert.Contains(t, tb.Field(tb.Act("Warhound", "Reactor overload"), "result").Hint, "Roll a D10")
}

func TestTheCogIsNotAskedForInALaterPhase(t *testing.T) {
	tb := facingTitans(t).goTo(Movement)
	tb.Enter(tb.Act("Warhound", "Push the reactor").WithDice(keyReactor, 6))
	assert.Empty(t, tb.goTo(Combat).dueKind())
}

func TestATableThatIsFilledInIsRolled(t *testing.T) {
	filled, err := system.Pack.Edit(func(p *pack.Pack) error {
		return pack.Find(p.Tables, kindOverload).ReadRows("1-6 A scare\n7-10 A meltdown")
	})
	require.NoError(t, err)
	tb := facingTitans(t)
	tb.Log = battle.Open(tb.Battle, filled, system.Referee)
	for hole, sides := range map[int]int{4: 6, 5: 10} {
		tb.setOn("Warhound", tb.titan("Warhound").Reactor(), hole)
		tb.goTo(DamageControl)
		assert.Equal(t, sides, tb.Field(tb.Act("Warhound", "Reactor overload"), "table").Faces[0].Sides)
	}
	tb.setOn("Warhound", tb.titan("Warhound").Reactor(), 5)
	assert.Equal(t, "The reactor of Warhound overloads, in the red, on a 8: A meltdown.",
		tb.Enter(tb.Act("Warhound", "Reactor overload").WithDice("table", 8)).Text)
}
