package image

import (
	_ "embed"
	"fmt"
)

//go:embed added.Dockerfile
var addedDockerfile []byte

// with returns the recipe that lays an admin's providers over this image. A source
// and a version name one package, so the tag is the same wherever it comes from.
func (r *Recipe) with(options Options) (*Recipe, error) {
	added := &Recipe{
		base: r, arguments: map[string]string{"SANDBOX": r.tag},
		files: []file{{target: "Dockerfile", mode: plain, content: addedDockerfile}},
	}
	// One configuration each, since one could not ask for two versions of a provider.
	for i, provider := range options.Providers {
		pin := fmt.Appendf(nil, "terraform {\n  required_providers {\n    added = { source = %q, version = %q }\n  }\n}\n", provider.Source, provider.Version)
		added.files = append(added.files, file{target: fmt.Sprintf("added/pins/%d/main.tf", i), mode: plain, content: pin})
	}
	if err := added.name(); err != nil {
		return nil, err
	}
	if options.Mirror != "" {
		added.mirror = &mirror{folder: options.Mirror, platform: "linux_" + options.Architecture, wanted: options.Providers}
	}
	return added, nil
}
