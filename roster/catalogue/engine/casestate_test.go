package engine_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/roster/catalogue"
	"muster/roster/catalogue/engine"
	"muster/rules/pack"
)

// A key that a case leaves out is nil in these, and is not checked.
type (
	expectedState struct {
		Name           *string
		GameSystemName *string `yaml:"gameSystemName"`
		GameSystemID   *string `yaml:"gameSystemId"`
		ForceCount     *int    `yaml:"forceCount"`
		SelectionCount *int    `yaml:"selectionCount"`
		CostCount      *int    `yaml:"costCount"`
		CostLimitCount *int    `yaml:"costLimitCount"`
		Forces         *[]expectedForce
		Costs          *[]expectedCost
		CostLimits     *[]expectedCost `yaml:"costLimits"`
		expectedErrors `yaml:",inline"`
	}

	expectedText struct {
		Name          *string
		Hidden        *bool
		Page          *string
		PublicationID *string `yaml:"publicationId"`
	}

	expectedChoice struct {
		expectedText `yaml:",inline"`
		EntryID      *string `yaml:"entryId"`
		CustomName   *string `yaml:"customName"`
		CustomNotes  *string `yaml:"customNotes"`
		Profiles     *[]expectedInfo
		Rules        *[]expectedInfo
	}

	expectedForce struct {
		expectedChoice      `yaml:",inline"`
		CatalogueID         *string `yaml:"catalogueId"`
		CatalogueName       *string `yaml:"catalogueName"`
		SelectionCount      *int    `yaml:"selectionCount"`
		AvailableEntryCount *int    `yaml:"availableEntryCount"`
		ChildForceCount     *int    `yaml:"childForceCount"`
		CategoryCount       *int    `yaml:"categoryCount"`
		Selections          *[]expectedSelection
		ChildForces         *[]expectedForce `yaml:"childForces"`
		Categories          *[]expectedCategory
		Publications        *[]struct{ ID, Name *string }
	}

	expectedSelection struct {
		expectedChoice  `yaml:",inline"`
		Type            *string
		Number          *int
		EntryGroupID    *string `yaml:"entryGroupId"`
		PublicationName *string `yaml:"publicationName"`
		ChildCount      *int    `yaml:"childCount"`
		Costs           *[]expectedCost
		Children        *[]expectedSelection
		Categories      *[]expectedCategory
	}

	expectedCategory struct {
		expectedChoice `yaml:",inline"`
		Primary        *bool
	}

	expectedInfo struct {
		expectedText    `yaml:",inline"`
		Description     *string
		TypeID          *string `yaml:"typeId"`
		TypeName        *string `yaml:"typeName"`
		Characteristics *[]expectedCharacteristic
	}

	expectedCharacteristic struct {
		Name, Value *string
		TypeID      *string `yaml:"typeId"`
	}

	expectedCost struct {
		Name   *string
		TypeID *string `yaml:"typeId"`
		Value  *pack.Amount
		Hidden *bool
	}
)

// comparison collects the differences between what is expected and what there is.
type comparison struct {
	army        *engine.Army
	where       string
	differences *[]string
}

func (c comparison) in(part string) comparison {
	c.where += "/" + part
	return c
}

func (c comparison) differs(text string) { *c.differences = append(*c.differences, c.where+": "+text) }

func same[T comparable](c comparison, key string, want *T, got T) {
	if want != nil && *want != got {
		c.differs(fmt.Sprintf("%s is %v, and not %v", key, got, *want))
	}
}

// sameList compares two lists, which must be of one length, item by item.
func sameList[Want, Got any](c comparison, key string, want *[]Want, got []Got, compare func(Want, comparison, Got)) {
	if want == nil {
		return
	}
	same(c, "the number of "+key, new(len(*want)), len(got))
	for i := range min(len(*want), len(got)) {
		compare((*want)[i], c.in(fmt.Sprint(key, i)), got[i])
	}
}

// byName sorts a list as BattleScribe shows it.
func byName[T any](list []T, name func(T) string) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int {
		return cmp.Compare(strings.ToLower(name(a)), strings.ToLower(name(b)))
	})
}

func sorted(nodes []*engine.Node) []*engine.Node { return byName(nodes, (*engine.Node).Name) }

func (want *expectedState) differences(army *engine.Army) (differences []string) {
	c := comparison{army: army, differences: &differences}
	stored := army.Roster()
	same(c, "name", want.Name, stored.Name)
	same(c, "gameSystemId", want.GameSystemID, stored.Import.SystemID)
	same(c, "gameSystemName", want.GameSystemName, stored.SystemInfo.Name)
	same(c, "forceCount", want.ForceCount, len(army.Root.Forces))
	same(c, "selectionCount", want.SelectionCount, len(stored.Units))
	same(c, "costCount", want.CostCount, len(army.CostTypes()))
	sameList(c, "forces", want.Forces, sorted(army.Root.Forces), expectedForce.compare)
	sameCosts(c.in("costs"), want.Costs, army.CostTypes(), army.Root.Total)

	limits := map[*catalogue.CostType]pack.Amount{}
	var limited []*catalogue.CostType
	for _, costType := range army.CostTypes() {
		if limit, isSet := army.Limit(costType); isSet {
			limits[costType], limited = limit, append(limited, costType)
		}
	}
	same(c, "costLimitCount", want.CostLimitCount, len(limited))
	limitOf := func(t *catalogue.CostType) pack.Amount { return limits[t] }
	sameCosts(c.in("costLimits"), want.CostLimits, limited, limitOf)
	want.compareErrors(c)
	return differences
}

// sameCosts looks up each expected cost by its type. An empty list says that there is none.
func sameCosts(
	c comparison, want *[]expectedCost, types []*catalogue.CostType, amount func(*catalogue.CostType) pack.Amount,
) {
	if want == nil {
		return
	}
	if len(*want) == 0 && len(types) > 0 {
		c.differs("there are some")
	}
	for _, cost := range *want {
		at := slices.IndexFunc(types, func(t *catalogue.CostType) bool {
			return cost.TypeID != nil && *cost.TypeID == t.ID || cost.TypeID == nil && is(cost.Name, t.Name)
		})
		if at < 0 {
			c.differs("an expected type of cost is missing")
			continue
		}
		same(c, "name", cost.Name, types[at].Name)
		same(c, types[at].Name, cost.Value, amount(types[at]))
		same(c, "hidden", cost.Hidden, !c.army.IsShown(types[at]))
	}
}

func is(want *string, got string) bool { return want != nil && *want == got }

// observed is what a force, a selection and a category all have.
type observed struct {
	name, entry, customName, notes string
	hidden, primary                bool
	reference                      catalogue.Reference
	infos                          []*catalogue.Info
}

func observe(n *engine.Node) observed {
	return observed{
		name: n.Name(), entry: n.EntryID(), customName: n.CustomName, notes: n.Notes,
		hidden: n.IsHidden(), reference: n.Reference(), infos: n.Infos(),
	}
}

func (want expectedText) compare(c comparison, got observed) {
	same(c, "name", want.Name, got.name)
	same(c, "hidden", want.Hidden, got.hidden)
	same(c, "page", want.Page, got.reference.Page)
	same(c, "publicationId", want.PublicationID, got.reference.Publication)
}

func (want expectedChoice) compare(c comparison, got observed) {
	want.expectedText.compare(c, got)
	same(c, "entryId", want.EntryID, got.entry)
	same(c, "customName", want.CustomName, got.customName)
	same(c, "customNotes", want.CustomNotes, got.notes)
	sameInfos(c, "profiles", want.Profiles, got.infos, catalogue.Profile)
	sameInfos(c, "rules", want.Rules, got.infos, catalogue.Rule)
}

// sameInfos takes the infos of a kind in the order in which their names are expected.
func sameInfos(c comparison, key string, want *[]expectedInfo, infos []*catalogue.Info, kind catalogue.InfoKind) {
	if want == nil {
		return
	}
	got := slices.DeleteFunc(slices.Clone(infos), func(info *catalogue.Info) bool { return info.Kind != kind })
	place := func(info *catalogue.Info) int {
		return slices.IndexFunc(*want, func(each expectedInfo) bool { return is(each.Name, info.Name) })
	}
	slices.SortStableFunc(got, func(a, b *catalogue.Info) int { return place(a) - place(b) })
	sameList(c, key, want, got, expectedInfo.compare)
}

func (want expectedInfo) compare(c comparison, got *catalogue.Info) {
	want.expectedText.compare(c, observed{name: got.Name, reference: got.Reference})
	same(c, "description", want.Description, got.Description)
	same(c, "typeId", want.TypeID, got.TypeID)
	same(c, "typeName", want.TypeName, got.TypeName)
	if want.Characteristics == nil {
		return
	}
	for _, figure := range *want.Characteristics {
		at := slices.IndexFunc(got.Characteristics, func(each catalogue.Characteristic) bool {
			return is(figure.Name, each.Name) || figure.Name == nil && is(figure.TypeID, each.TypeID)
		})
		if at < 0 {
			c.differs("an expected characteristic is missing")
			continue
		}
		same(c, "typeId", figure.TypeID, got.Characteristics[at].TypeID)
		same(c, got.Characteristics[at].Name, figure.Value, got.Characteristics[at].Value)
	}
}

func (want expectedCategory) compare(c comparison, got observed) {
	want.expectedChoice.compare(c, got)
	same(c, "primary", want.Primary, got.primary)
}

func (want expectedForce) compare(c comparison, got *engine.Node) {
	want.expectedChoice.compare(c, observe(got))
	same(c, "catalogueId", want.CatalogueID, got.Book.ID)
	same(c, "catalogueName", want.CatalogueName, got.Book.Name)
	same(c, "selectionCount", want.SelectionCount, len(got.Children))
	same(c, "availableEntryCount", want.AvailableEntryCount, len(got.Book.Top.Selections()))
	same(c, "childForceCount", want.ChildForceCount, len(got.Forces))
	sameList(c, "selections", want.Selections, sorted(got.Children), expectedSelection.compare)
	sameList(c, "childForces", want.ChildForces, sorted(got.Forces), expectedForce.compare)
	sameList(c, "publications", want.Publications, got.Book.Publications,
		func(want struct{ ID, Name *string }, c comparison, got catalogue.Publication) {
			same(c, "id", want.ID, got.ID)
			same(c, "name", want.Name, got.Name)
		})

	roles := []observed{{name: "Uncategorised", entry: "(No Category)"}}
	for _, role := range got.Option.Roles() {
		note := noteOn(got, role.ID)
		roles = append(roles, observed{name: role.Name, entry: role.ID, customName: note.Name, notes: note.Notes})
	}
	same(c, "categoryCount", want.CategoryCount, len(roles))
	sameList(c, "categories", want.Categories, roles, expectedCategory.compare)
}

func (want expectedSelection) compare(c comparison, got *engine.Node) {
	want.expectedChoice.compare(c, observe(got))
	same(c, "type", want.Type, got.Type())
	same(c, "number", want.Number, got.Number)
	same(c, "childCount", want.ChildCount, len(got.Children))
	sameList(c, "children", want.Children, sorted(got.Children), expectedSelection.compare)

	costTypes := c.army.CostTypes()
	if want.Costs != nil && len(*want.Costs) == 0 {
		isFree := func(t *catalogue.CostType) bool { return got.Cost(t) == 0 }
		costTypes = slices.DeleteFunc(slices.Clone(costTypes), isFree)
	}
	sameCosts(c.in("costs"), want.Costs, costTypes, got.Cost)

	var group, publication string
	if !got.IsLost() && got.Option.Group != nil {
		group = got.Option.Group.Path
	}
	for _, p := range got.Book.Publications {
		if p.ID == got.Reference().Publication {
			publication = p.Name
		}
	}
	same(c, "entryGroupId", want.EntryGroupID, group)
	same(c, "publicationName", want.PublicationName, publication)

	var categories []observed
	for _, category := range got.Categories() {
		isRole := category == got.Role()
		categories = append(categories, observed{name: category.Name, entry: category.ID, primary: isRole})
	}
	categories = byName(categories, func(category observed) string { return category.name })
	sameList(c, "categories", want.Categories, categories, expectedCategory.compare)
}
