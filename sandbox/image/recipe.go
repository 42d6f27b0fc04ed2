// Package image holds the recipe of the sandbox image and the programs that run
// inside it, so that one binary can build the image on any engine.
package image

import (
	"archive/tar"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"

	"github.com/tofulab/tofulab/sandbox/wire"
)

//go:embed Dockerfile providers.tf tofurc gitconfig init.sh bashrc cloud all:programs
var sources embed.FS

const (
	repository = "tofulab-sandbox"
	// standInPrefix starts the names that deploy/setup/stand-in.sh gives.
	standInPrefix = "tofulab-standin-"

	// cloudProvider is in the mirror. Its version never changes, since lock files pin it.
	cloudProvider = "/usr/local/share/tofulab/providers/" + cloudSource + "/1.0.0"
	cloudSource   = defaultRegistry + "/hashicorp/cloud"

	plain      = 0o644
	executable = 0o755
)

// ErrNoPrograms means that this binary was built before the in-sandbox programs.
var ErrNoPrograms = errors.New(`this tofulab was built without its in-sandbox programs: build it with "make build"`)

// baseArgument matches the Dockerfile's declaration of a base image.
var baseArgument = regexp.MustCompile(`(?m)^ARG (\w+_IMAGE)=(\S+)`)

// Options are the choices that make one sandbox image differ from another.
type Options struct {
	// Architecture is the engine's, as Go spells it.
	Architecture string
	// OpenTofu names the image to take /usr/local/bin/tofu from, in place of the pinned one.
	OpenTofu string
	// ReadableTofu is for runtimes that refuse an execute-only program.
	ReadableTofu bool
	// Providers are added to the built-in ones. They come from their registries, or
	// all from the folder Mirror if there is one.
	Providers Providers
	Mirror    string
}

// Recipe is everything that an engine needs to build one sandbox image.
type Recipe struct {
	files     []file
	bases     map[string]string
	arguments map[string]string
	tag       string
	base      *Recipe
	mirror    *mirror
}

type file struct {
	source, target string
	mode           int64
	content        []byte
}

// NewRecipe gathers the inputs of the image that the options describe.
func NewRecipe(options Options) (*Recipe, error) { return newRecipe(sources, options) }

func newRecipe(from fs.FS, options Options) (*Recipe, error) {
	if options.Architecture != "amd64" && options.Architecture != "arm64" {
		return nil, fmt.Errorf("sandboxes need an amd64 or arm64 engine, not %s", options.Architecture)
	}
	files := []file{
		{source: "Dockerfile", target: "Dockerfile", mode: plain},
		{source: "providers.tf", target: "providers.tf", mode: plain},
		{source: "gitconfig", target: "root/etc/gitconfig", mode: plain},
		{source: "tofurc", target: "root" + wire.TofuConfig, mode: plain},
		{source: "bashrc", target: "root" + wire.ShellConfig, mode: plain},
		{source: "init.sh", target: "root" + wire.Init, mode: plain},
		{source: path.Join("programs", options.Architecture, "agent"), target: "root" + wire.Agent, mode: executable},
		{source: path.Join("programs", options.Architecture, "cloud.gz"), target: "cloud.gz", mode: plain},
		{source: "cloud/terraform-provider-cloud", target: "root" + cloudProvider + "/linux_" + options.Architecture + "/terraform-provider-cloud", mode: executable},
		{source: "cloud/ssh_config", target: "root/etc/ssh/ssh_config", mode: plain},
		{source: "cloud/hostname", target: "root/usr/local/lib/tofulab/server/hostname", mode: executable},
		{source: "cloud/completion.bash", target: "root/usr/local/share/bash-completion/completions/cloud", mode: plain},
	}
	for i, file := range files {
		var err error
		// The compiler has checked that the other files are there.
		if files[i].content, err = fs.ReadFile(from, file.source); err != nil {
			return nil, ErrNoPrograms
		}
	}

	recipe := &Recipe{files: files, bases: map[string]string{}, arguments: map[string]string{}}
	for _, match := range baseArgument.FindAllStringSubmatch(string(files[0].content), -1) {
		recipe.bases[match[1]] = match[2]
	}
	if options.OpenTofu != "" {
		recipe.bases["OPENTOFU_IMAGE"] = options.OpenTofu
	}
	if options.ReadableTofu {
		recipe.arguments["TOFU_MODE"] = "0555"
	}

	if err := recipe.name(); err != nil {
		return nil, err
	}
	if len(options.Providers) > 0 {
		return recipe.with(options)
	}
	return recipe, nil
}

func (r *Recipe) name() error {
	hash := sha256.New()
	_, _ = fmt.Fprintf(hash, "%q%q", r.bases, r.arguments) // Maps print in key order.
	err := r.WriteContext(hash)
	r.tag = fmt.Sprintf("%s:%.8x", repository, hash.Sum(nil))
	return err
}

// Base is the recipe of the image that this one is built on, or nil.
func (r *Recipe) Base() *Recipe { return r.base }

// Downloads reports whether the build needs a network.
func (r *Recipe) Downloads() bool { return r.mirror == nil }

// Tag names the image after a hash of its inputs, so a stale one is never used.
func (r *Recipe) Tag() string { return r.tag }

// Arguments returns the build arguments. A base image gives way to its local
// stand-in where the engine has one.
func (r *Recipe) Arguments(has func(image string) (bool, error)) (map[string]string, error) {
	arguments := maps.Clone(r.arguments)
	for name, base := range r.bases {
		arguments[name] = base
		standIn := standInPrefix + path.Base(base)
		found, err := has(standIn)
		if err != nil {
			return nil, err
		}
		if found {
			arguments[name] = standIn
		}
	}
	return arguments, nil
}

// WriteContext writes the build context as a tar archive, the same bytes each time.
func (r *Recipe) WriteContext(to io.Writer) error {
	archive := tar.NewWriter(to)
	for _, file := range r.files {
		header := &tar.Header{Name: file.target, Mode: file.mode, Size: int64(len(file.content))}
		if err := archive.WriteHeader(header); err != nil {
			return fmt.Errorf("archive %s: %w", file.source, err)
		}
		if _, err := archive.Write(file.content); err != nil {
			return fmt.Errorf("archive %s: %w", file.source, err)
		}
	}
	if r.mirror != nil {
		if err := r.mirror.writeTo(archive); err != nil {
			return err
		}
	}
	return archive.Close()
}
