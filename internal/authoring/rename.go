package authoring

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/tofulab/tofulab/internal/textfile"
	"github.com/tofulab/tofulab/sandbox/tree"
)

// renamed returns a lesson's files as they would be under another id: with that
// in the front matter, and in each path of the lesson's folder in the sandbox.
func renamed(files tree.Tree, from, to string) tree.Tree {
	if from == "" || from == to || !idPattern.MatchString(strings.TrimPrefix(to, tryOutPrefix)) {
		return files
	}
	mention := regexp.MustCompile(`(?m)(~/|\$HOME/|\$\{HOME\}/|/home/\w+/| in="?|\]\(/lessons/|^(?:id|folder):[ \t]*["']?|^[ \t]*folder[ \t]*=[ \t]*")` +
		regexp.QuoteMeta(from) + `([^\w.-]|\.(?:\s|$)|$)`)
	files = slices.Clone(files)
	for i, file := range files {
		if bytes.Contains(file.Data, []byte(from)) && textfile.IsText(file.Data) {
			files[i].Data = mention.ReplaceAll(file.Data, []byte("${1}"+to+"${2}"))
		}
	}
	return files
}
