package formula

// members is those of a group that meet a condition.
type members struct {
	path  path
	where *expr // nil for all of them
}

// nextIsGroup reports whether the name of a group comes next, with or without an owner.
func (p *parser) nextIsGroup() bool {
	next, fault := p.next, p.fault
	path := p.takePath()
	p.next, p.fault = next, fault
	return path.name != nil && path.name.Kind == Group
}

// takeMembers reads "models" or "models where Brute". Until leaveGroup, a member's names can be used.
func (p *parser) takeMembers() members {
	start := p.peek()
	m := members{path: p.takePath()}
	p.mentions = append(p.mentions, mention{ref: m.path.name.Ref})
	p.requireNear(m.path, start)
	p.scopes = append(p.scopes, m.path.name.Scope)
	if p.takeWords("where") || p.takeWords("with") {
		m.where = new(p.condition(p.either()))
	}
	return m
}

// requireNear refuses a group that is not the current member's own. Going through it for each member of another would
// take time that grows with the square of a force.
func (p *parser) requireNear(group path, start token) {
	if group.level != len(p.scopes)-1 {
		p.fail(start.at, "%s cannot be counted within another count", group.name.Text)
	}
}

func (p *parser) leaveGroup() { p.scopes = p.scopes[:len(p.scopes)-1] }

// each calls visit with the number of each member, while that is the run's innermost.
func (m members) each(r *run, visit func(count int)) {
	env := m.path.env(r)
	if env == nil {
		return
	}
	for member, count := range env.Members(m.path.name.Ref) {
		r.members = append(r.members, member)
		if count > 0 && (m.where == nil || m.where.eval(r).IsYes()) {
			visit(count)
		}
		r.members = r.members[:len(r.members)-1]
	}
}

func (p *parser) countOf(m members) expr {
	return expr{kind: Number, eval: func(r *run) Value {
		sum := 0
		m.each(r, func(count int) { sum += count })
		return Whole(sum)
	}}
}

// count reads count(models where Brute), or count(10d6 >= 4).
func (p *parser) count(name token) expr {
	if !p.nextIsGroup() {
		return p.countDice(name)
	}
	m := p.takeMembers()
	p.leaveGroup()
	return p.countOf(m)
}

// summing returns a function of dice, as in highest(3d6), or of a figure of a group, as in highest(members, Steady).
// Of no dice or no members, it is 0.
func summing(how readingKind, combine func(a, b Value) (Value, error)) func(*parser, token) expr {
	return func(p *parser, name token) expr {
		if !p.nextIsGroup() {
			return p.read(p.takeDice(name), reading{how: how})
		}
		m := p.takeMembers()
		if !p.takeSign(",") {
			p.fail(p.peek().at, "say which figure after a comma, as in %s(%s, cost)", name.text, m.path.name.Text)
		}
		figure := p.number(p.expression())
		p.leaveGroup()
		return expr{kind: Number, eval: func(r *run) Value {
			var result Value
			first := true
			m.each(r, func(count int) {
				v := figure.eval(r)
				if how == total {
					v = r.checked(v.times(Whole(count)))
				}
				if !first {
					v = r.checked(combine(result, v))
				}
				result, first = v, false
			})
			return result
		}}
	}
}
