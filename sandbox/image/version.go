package image

import (
	"regexp"
)

// OpenTofuVersion is the one that the recipe pins.
func OpenTofuVersion() string {
	dockerfile, _ := sources.ReadFile("Dockerfile") // The compiler has checked that it is there.
	return string(regexp.MustCompile(`OPENTOFU_IMAGE=\S+:([\d.]+)`).FindSubmatch(dockerfile)[1])
}

var versionTag = regexp.MustCompile(`:v?(\d+\.\d+(?:\.\d+)?)(?:[-@][^/]*)?$`)

// OpenTofuVersionOf reads the version from the tag of a value of [Options.OpenTofu].
// It is empty if the tag has none.
func OpenTofuVersionOf(reference string) string {
	if reference == "" {
		return OpenTofuVersion()
	}
	if found := versionTag.FindStringSubmatch(reference); found != nil {
		return found[1]
	}
	return ""
}
