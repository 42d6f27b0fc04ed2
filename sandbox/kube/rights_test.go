//go:build kube

package kube_test

import (
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox/kube/kubetest"
)

func TestWhatTheServerMayNotDo(t *testing.T) {
	c := install(t)
	// The API server judges these without doing them.
	may := func(account, question string) bool {
		t.Helper()
		arguments := append([]string{"auth", "can-i", "--namespace", c.Sandboxes}, strings.Fields(question)...)
		answer, err := kubetest.Kubectl(account, "", arguments...)
		if answer != "yes" && !strings.HasPrefix(answer, "no") {
			t.Fatal(err)
		}
		return answer == "yes"
	}
	if !may(c.kubeconfig, "create pods") {
		t.Fatal("the server may not create pods, so its other refusals show nothing")
	}
	for _, question := range []string{
		"get secrets", "list configmaps", "create services", "create deployments", "create persistentvolumeclaims",
		"patch pods", "get pods --subresource log", "create pods --subresource attach", "create pods --subresource portforward",
		"patch pods --subresource ephemeralcontainers", "create serviceaccounts --subresource token",
		"create networkpolicies", "patch networkpolicies", "delete networkpolicies", "create rolebindings", "patch roles",
		"patch namespaces/" + c.Sandboxes, "list nodes", "get nodes --subresource proxy", "list pods --all-namespaces",
		"create pods --namespace " + c.Server, "create pods --subresource exec --namespace " + c.Server, "get secrets --namespace " + c.Server,
	} {
		if may(c.kubeconfig, question) {
			t.Errorf("the server may %s", question)
		}
	}

	const confined = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "test"}, "spec": {"serviceAccountName": "sandbox", "hostNetwork": false,
		"volumes": [{"name": "a", "emptyDir": {}}], "containers": [{"name": "a", "image": "none", "securityContext": {"runAsNonRoot": true,
		"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}, "seccompProfile": {"type": "RuntimeDefault"}}}]}}`
	admit := func(pod string) error {
		_, err := kubetest.Kubectl(c.kubeconfig, pod, "create", "--namespace", c.Sandboxes, "--dry-run=server", "--filename", "-")
		return err
	}
	must.Do(t, admit(confined))
	for strict, lax := range map[string]string{
		`"hostNetwork": false`:              `"hostNetwork": true`,
		`"emptyDir": {}`:                    `"hostPath": {"path": "/none"}`,
		`"runAsNonRoot": true`:              `"runAsUser": 0`,
		`"allowPrivilegeEscalation": false`: `"allowPrivilegeEscalation": true`,
	} {
		if err := admit(strings.Replace(confined, strict, lax, 1)); err == nil || !strings.Contains(err.Error(), `PodSecurity "restricted`) {
			t.Errorf("a pod with %s: %v, want it refused by Pod Security", lax, err)
		}
	}
}
