package sqlite

import (
	"database/sql"
	"hash/crc32"
	"strings"

	"muster/roster/document"
)

// checksum is the CRC of some text. It is not Valid for a row that an older Muster wrote.
type checksum = sql.Null[uint32]

// sums are the checksums of a document, which its row of the listing keeps. A photo's id is its checksum.
type sums struct {
	text    checksum // of its body
	events  checksum // of a battle's events, each with a newline after it
	summary checksum // of what lists show of it, all of which follows from the rest
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func sumOf(text []byte) checksum { return extended(checksum{}, text) }

// extended returns the checksum of a text that has had more added to its end.
func extended(sum checksum, more []byte) checksum {
	return checksum{V: crc32.Update(sum.V, castagnoli, more), Valid: true}
}

// summarySum covers the columns of the table documents that repeat the summary, too.
func summarySum(s document.Summary, encoded string) checksum {
	return sumOf([]byte(strings.Join([]string{string(s.Kind), s.Name, s.System, encoded}, "\n")))
}
