package image

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
)

// mirror is a folder of providers, in either layout of OpenTofu's filesystem_mirror.
// It is read only for a build.
type mirror struct {
	folder, platform string
	wanted           Providers
}

func (m *mirror) writeTo(archive *tar.Writer) error {
	from := os.DirFS(m.folder)
	for _, provider := range m.wanted {
		found, err := m.find(from, provider)
		if err != nil {
			return err
		}
		err = fs.WalkDir(from, found, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			return copyPackaged(archive, from, name)
		})
		if err != nil {
			return fmt.Errorf("read the mirror %s: %w", m.folder, err)
		}
	}
	return nil
}

func (m *mirror) find(from fs.FS, provider Provider) (string, error) {
	unpacked := path.Join(provider.Source, provider.Version, m.platform)
	packed := fmt.Sprintf("%s/terraform-provider-%s_%s_%s.zip", provider.Source, path.Base(provider.Source), provider.Version, m.platform)
	for _, name := range []string{unpacked, packed} {
		if _, err := fs.Stat(from, name); err == nil {
			return name, nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("read the mirror %s: %w", m.folder, err)
		}
	}
	return "", fmt.Errorf("the mirror %s lacks %s: it should hold %s or %s/", m.folder, provider, packed, unpacked)
}

// copyPackaged makes every file executable, since removable disks forget which were.
func copyPackaged(archive *tar.Writer, from fs.FS, name string) error {
	info, err := fs.Stat(from, name)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", name)
	}
	content, err := from.Open(name)
	if err != nil {
		return err
	}
	defer content.Close()
	if err := archive.WriteHeader(&tar.Header{Name: "added/mirror/" + name, Mode: executable, Size: info.Size()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, content)
	return err
}
