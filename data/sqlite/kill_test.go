package sqlite

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/roster/photo"
	"muster/roster/photo/phototest"
)

// edit makes the nth of an endless run of edits. Each is one call, and most write several tables.
func edit(t *testing.T, l *Library, n int) {
	band, p := warband(fmt.Sprint("Band ", n)), phototest.Photo(t, 8+n%5, 8)
	band.Roster.Units[0].Photo, band.Photos = p.ID, []*photo.Photo{p}
	var events []string
	for i := range 10 * (n % 8) {
		events = append(events, fmt.Sprint(i, strings.Repeat(" and on", 100)))
	}
	fight := battleWith(events...).As("g", fmt.Sprint("Battle ", n))

	var err error
	switch n % 8 {
	case 0:
		err = l.Put(band)
	case 1:
		_, _, err = l.Import(fight)
	case 5:
		err = l.Discard("g")
	case 6:
		err = l.Replace(band)
	case 7:
		bin, _ := l.Bin()
		err = l.Purge(bin[0].Number, bin[1].Number)
	default:
		err = l.Put(fight)
	}
	require.NoError(t, err)
}

// contents writes out all that a player could find in a library.
func contents(t *testing.T, l *Library) (all []string) {
	list, err := l.List()
	require.NoError(t, err)
	for _, s := range list {
		d, err := l.Get(s.ID)
		require.NoError(t, err)
		all = append(all, encodeSummary(s), string(d.Carrying(l.Photo).Encode()))
	}
	bin, err := l.Bin()
	require.NoError(t, err)
	for _, b := range bin {
		d, err := l.Binned(b.Number)
		require.NoError(t, err)
		all = append(all, string(d.Encode()))
	}
	return all
}

// TestVictim is the process that is killed. It prints a line for each edit that the library confirms.
func TestVictim(t *testing.T) {
	first, err := strconv.Atoi(os.Getenv("VICTIM_FIRST"))
	if err != nil {
		t.Skip("it runs as a process of its own")
	}
	fmt.Println("started")
	l := open(t, os.Getenv("VICTIM_LIBRARY"))
	_, _ = l.Get("w") // either may be missing
	_, _ = l.Get("g")
	for n := first; ; n++ {
		edit(t, l, n)
		fmt.Println("confirmed")
		if n%16 == 0 {
			require.NoError(t, l.BackUp(time.Now(), 0))
		}
	}
}

// kill lets the victim confirm so many edits and work on for a moment.
// It returns how many it had confirmed by its death.
func kill(t *testing.T, path string, first, edits int, moment time.Duration) (confirmed int) {
	victim := exec.Command(os.Args[0], "-test.run=^TestVictim$")
	victim.Env = append(os.Environ(), "VICTIM_LIBRARY="+path, "VICTIM_FIRST="+strconv.Itoa(first))
	out, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	var lines []string
	for scanner := bufio.NewScanner(out); scanner.Scan(); {
		lines = append(lines, scanner.Text())
		if len(lines) == 1+edits {
			time.Sleep(moment)
			require.NoError(t, victim.Process.Kill())
		}
	}
	require.Error(t, victim.Wait())
	require.Equal(t, append([]string{"started"}, slices.Repeat([]string{"confirmed"}, len(lines)-1)...), lines)
	return len(lines) - 1
}

func TestAKilledProcessLosesNoConfirmedEditAndLeavesNoHalfOne(t *testing.T) {
	const kills = 300
	random := rand.New(rand.NewPCG(9, 9))
	path, wreck := filepath.Join(t.TempDir(), "library.db"), filepath.Join(t.TempDir(), "library.db")
	unharmed, made, unconfirmed := open(t, tempPath(t)), 0, 0
	for round := range kills {
		for range kill(t, path, made, random.IntN(3), time.Duration(random.IntN(3000))*time.Microsecond) {
			edit(t, unharmed, made)
			made++
		}
		// A copy is examined, so that the next victim has to recover the library itself.
		require.NoError(t, removeAll(Files(wreck)...))
		for _, suffix := range []string{"", "-wal", "-journal"} {
			if content, err := os.ReadFile(path + suffix); err == nil {
				require.NoError(t, os.WriteFile(wreck+suffix, content, 0o644))
			}
		}
		l, err := Open(wreck)
		require.NoError(t, err, "round %d", round)
		require.NoError(t, verifyStructure(l.db, "integrity_check"), "round %d", round)
		found := contents(t, l)
		require.NoError(t, l.Close())
		if !slices.Equal(found, contents(t, unharmed)) { // it may have died between a commit and its line
			edit(t, unharmed, made)
			made, unconfirmed = made+1, unconfirmed+1
			require.Equal(t, contents(t, unharmed), found, "round %d", round)
		}
	}
	t.Logf("%d kills in %d edits; %d came between a commit and its confirmation", kills, made, unconfirmed)
	assert.Greater(t, made, kills/2)
	for _, b := range BackupsOf(path).List() {
		assert.NoError(t, verify(b.Path))
	}
}
