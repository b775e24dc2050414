id: arithmetic-and-text
setup:
  gameSystem: {costTypes: [{id: pts, name: pts}], forceEntries: [{id: f, name: F}]}
  catalogues:
    - id: c
      selectionEntries:
        - id: u
          name: Old weapon
          costs: [{typeId: pts, value: 0.1}]
          modifierGroups:
            - modifiers: [{type: ceil, field: pts, value: "7"}]
          modifiers:
            - {type: increment, field: pts, value: "0.2"}
            - {type: multiply, field: pts, value: "100"}
            - {type: divide, field: pts, value: "0"}
            - {type: replace, field: name, arg: weapon, value: pike}
            - {type: prepend, field: name, value: Tom's}
            - {type: append, field: annotation, value: worn, join: ", "}
            - {type: append, field: annotation, value: bent, join: ", "}
          profiles:
            - id: p
              name: P
              typeName: Weapon
              characteristics:
                - {name: Harm, typeId: harm, value: D6+1}
                - {name: Hit, typeId: hit, value: 3+}
                - {name: Pierce, typeId: pierce, value: "-1"}
              modifiers:
                - {type: increment, field: harm, value: "2", position: -1}
                - {type: decrement, field: hit, value: "5"}
                - {type: floor, field: hit, value: "2"}
                - {type: decrement, field: pierce, value: "1"}
steps:
  - {action: addForce, id: f, forceEntryId: f}
  - {action: selectEntry, forceId: "${{ steps.f.forceId }}", entryId: u}
  - expectedState:
      costs: [{typeId: pts, value: 7}]
      forces:
        - selections:
            - name: Tom's Old pike (worn, bent)
              profiles:
                - characteristics: [{name: Harm, value: D6+3}, {name: Hit, value: 2+}, {name: Pierce, value: "-2"}]
---
id: modifiers-that-reach-other-selections
setup:
  gameSystem:
    costTypes: [{id: pts, name: pts}]
    categoryEntries: [{id: sharp, name: Sharp}, {id: blessed, name: Blessed}]
    forceEntries: [{id: f, name: F}]
  catalogues:
    - id: c
      selectionEntries:
        - id: hero
          name: Hero
          type: model
          modifiers:
            - type: increment
              field: pts
              value: "3"
              conditions: [{type: instanceOf, scope: self, childId: blessed}]
          selectionEntries:
            - id: axe
              name: Axe
              defaultAmount: 1
              categoryLinks: [{targetId: sharp}]
              profiles: [{id: a, name: Axe, typeName: Melee, characteristics: [{name: S, typeId: s, value: "4"}]}]
            - id: club
              name: Club
              defaultAmount: 1
              profiles: [{id: b, name: Club, typeName: Melee, characteristics: [{name: S, typeId: s, value: "4"}]}]
            - id: stone
              name: Whetstone
              modifiers:
                - {type: increment, field: s, value: "1", scope: model, affects: self.entries.recursive.sharp.profiles.Melee}
                - {type: add, field: category, value: blessed, scope: root-entry}
steps:
  - {action: addForce, id: f, forceEntryId: f}
  - {action: selectEntry, id: h, forceId: "${{ steps.f.forceId }}", entryId: hero}
  - {action: selectChildEntry, selectionId: "${{ steps.h.selectionId }}", entryId: stone}
  - expectedState:
      costs: [{typeId: pts, value: 3}]
      forces:
        - selections:
            - categories: [{name: Blessed}]
              children:
                - profiles: [{characteristics: [{name: S, value: "5"}]}]
                - profiles: [{characteristics: [{name: S, value: "4"}]}]
                - name: Whetstone
---
id: an-automatic-constraint-adds-and-removes
setup:
  gameSystem: {forceEntries: [{id: f, name: F}]}
  catalogues:
    - id: c
      selectionEntries:
        - id: squad
          name: Squad
          type: unit
          selectionEntries:
            - {id: man, name: Man, type: model}
            - id: flag
              name: Flag
              constraints: [{id: flags, type: exactly, value: 0, scope: parent, automatic: true}]
              modifiers:
                - {type: increment, field: flags, value: "1", repeats: [{value: 5, scope: unit, childId: model}]}
steps:
  - {action: addForce, id: f, forceEntryId: f}
  - {action: selectEntry, id: s, forceId: "${{ steps.f.forceId }}", entryId: squad}
  - {action: selectChildEntry, id: m, selectionId: "${{ steps.s.selectionId }}", entryId: man}
  - {action: setSelectionCount, selectionId: "${{ steps.m.selectionId }}", count: 11}
  - expectedState: {forces: [{selections: [{children: [{name: Flag, number: 2}, {number: 11}]}]}]}
  - {action: setSelectionCount, selectionId: "${{ steps.m.selectionId }}", count: 4}
  - expectedState: {forces: [{selections: [{children: [{name: Man}]}]}]}
---
id: a-share-of-the-limit-and-forces-that-cost
setup:
  gameSystem:
    costTypes: [{id: pts, name: pts, defaultCostLimit: 200}]
    categoryEntries: [{id: lord, name: Lords}]
    sharedForceEntries: [{id: ally, name: Allies, costs: [{typeId: pts, value: 5}]}]
    forceEntries:
      - id: f
        name: F
        forceEntryLinks: [{id: to-ally, targetId: ally}]
        categoryLinks:
          - id: f-lord
            targetId: lord
            constraints:
              - {id: share, type: max, value: 25, percentValue: true, field: "limit::pts", scope: roster,
                 includeChildSelections: true}
  catalogues:
    - id: c
      selectionEntries:
        - id: duke
          name: Duke
          costs: [{typeId: pts, value: 45}]
          categoryLinks: [{targetId: lord, primary: true}]
          selectionEntries: [{id: horse, name: Horse, costs: [{typeId: pts, value: 10}]}]
steps:
  - {action: addForce, id: f, forceEntryId: f}
  - {action: addChildForce, forceId: "${{ steps.f.forceId }}", forceEntryId: ally}
  - {action: selectEntry, id: d, forceId: "${{ steps.f.forceId }}", entryId: duke}
  - expectedState: {costs: [{typeId: pts, value: 50}], forces: [{childForces: [{entryId: "to-ally::ally"}]}]}
  - {action: selectChildEntry, selectionId: "${{ steps.d.selectionId }}", entryId: horse}
  - expectedState: {errors: [{"on": roster, from: f-lord/share, messageContains: Save 5 pts}]}
  - {action: setCostLimit, costTypeId: pts, value: 220}
  - {action: reload}
  - expectedState: {costLimits: [{typeId: pts, value: 220}], costs: [{typeId: pts, value: 60}]}
---
id: costs-that-count-costs
setup:
  gameSystem: {costTypes: [{id: pts, name: pts}], forceEntries: [{id: f, name: F}]}
  catalogues:
    - id: c
      selectionEntries:
        - id: tank
          name: Tank
          costs: [{typeId: pts, value: 200}]
          selectionEntries:
            - id: veteran
              name: Veteran crew
              modifiers:
                - type: increment
                  field: pts
                  value: "1"
                  repeats: [{value: 10, field: pts, scope: parent, childId: any, includeChildSelections: true}]
        - id: a
          name: A
          costs: [{typeId: pts, value: 10}]
          modifiers: [{type: increment, field: pts, value: "9", repeats: [{value: 1, field: pts, childId: b}]}]
        - id: b
          name: B
          costs: [{typeId: pts, value: 10}]
          modifiers: [{type: increment, field: pts, value: "9", repeats: [{value: 1, field: pts, childId: a}]}]
steps:
  - {action: addForce, id: f, forceEntryId: f}
  - {action: selectEntry, id: t, forceId: "${{ steps.f.forceId }}", entryId: tank}
  - {action: selectChildEntry, selectionId: "${{ steps.t.selectionId }}", entryId: veteran}
  - expectedState: {costs: [{typeId: pts, value: 220}]}
  - {action: selectEntry, forceId: "${{ steps.f.forceId }}", entryId: a}
  - {action: selectEntry, forceId: "${{ steps.f.forceId }}", entryId: b}
  - expectedState: {costs: [{typeId: pts, value: 240}], errors: [{"on": roster, from: circular-cost}]}
---
id: collective-gear-goes-to-every-model
setup:
  gameSystem: {costTypes: [{id: pts, name: pts}], forceEntries: [{id: f, name: F}]}
  catalogues:
    - id: c
      selectionEntries:
        - id: squad
          name: Squad
          selectionEntries:
            - id: man
              name: Man
              constraints: [{id: least, type: min, value: 2}]
              selectionEntries:
                - {id: hat, name: Hat, costs: [{typeId: pts, value: 1}]}
                - id: shield
                  name: Shield
                  collective: true
                  costs: [{typeId: pts, value: 10}]
                  constraints: [{id: one, type: max, value: 1}]
steps:
  - {action: addForce, id: f, forceEntryId: f}
  - {action: selectEntry, id: s, forceId: "${{ steps.f.forceId }}", entryId: squad}
  - {action: selectChildEntry, selectionId: "${{ steps.s.selections.man }}", entryId: hat}
  - {action: selectChildEntry, id: shield, selectionId: "${{ steps.s.selections.man }}", entryId: shield}
  - expectedState: {costs: [{typeId: pts, value: 21}]}
  - {action: setSelectionCount, selectionId: "${{ steps.shield.selectionId }}", count: 2}
  - expectedState: {errors: [{"on": selection man, from: shield/one}, {"on": selection man, from: shield/one}]}
  - {action: setSelectionCount, selectionId: "${{ steps.shield.selectionId }}", count: 0}
  - expectedState: {costs: [{typeId: pts, value: 1}]}
---
id: hiding-messages-and-what-a-selection-is-in
setup:
  gameSystem:
    categoryEntries: [{id: foot, name: Foot}]
    forceEntries: [{id: f, name: F, categoryLinks: [{targetId: foot}]}]
  catalogues:
    - id: c
      sharedSelectionEntries:
        - id: spy
          name: Spy
          categoryLinks: [{targetId: foot, primary: true}]
          constraints: [{id: spies, type: max, value: 1, scope: roster, shared: true}]
          modifiers:
            - type: set
              field: name
              value: Local spy
              conditions:
                - {type: instanceOf, scope: primary-catalogue, childId: c}
                - {type: instanceOf, scope: force, childId: f}
                - {type: instanceOf, scope: primary-category, childId: foot}
                - {type: instanceOf, scope: ancestor, childId: foot}
              conditionGroups: [{type: not, conditions: [{type: never}]}]
            - type: set
              field: hidden
              value: "true"
              conditions: [{type: atLeast, value: 2, field: forces, scope: roster, childId: f}]
            - type: add
              field: error
              value: "{this} works alone"
              conditions: [{type: greaterThan, value: 1, scope: primary-category, childId: any}]
      entryLinks: [{id: one, targetId: spy}, {id: two, targetId: spy}]
steps:
  - {action: addForce, id: f, forceEntryId: f}
  - {action: selectEntry, forceId: "${{ steps.f.forceId }}", entryId: one}
  - expectedState: {forces: [{selections: [{name: Local spy, entryId: "one::spy"}]}]}
  - {action: selectEntry, id: second, forceId: "${{ steps.f.forceId }}", entryId: two}
  - expectedState:
      errors:
        - {"on": selection spy, from: spy/spies}
        - {"on": selection spy, from: message, messageContains: Local spy works alone.}
        - {"on": selection spy, from: message}
  - {action: deselectSelection, selectionId: "${{ steps.second.selectionId }}"}
  - {action: addForce, forceEntryId: f}
  - expectedState: {errors: [{"on": selection spy, from: spy/hidden}]}
