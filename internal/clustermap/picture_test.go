package clustermap

import (
	"fmt"
	"testing"
)

func home() map[string]map[string]*Node {
	return map[string]map[string]*Node{
		"Namespace": {"ns": {ID: "ns", Kind: "Namespace", Name: "a"}, "other": {ID: "other", Kind: "Namespace", Name: "b"}},
		"ConfigMap": {},
	}
}

func TestOwnersNeverMakeACycleOrCrossNamespaces(t *testing.T) {
	nodes := home()
	for id, owner := range map[string]string{"1": "2", "2": "1", "3": "3", "4": "abroad", "5": "gone", "6": "other"} {
		nodes["ConfigMap"][id] = &Node{ID: id, Namespace: "a", Name: id, owners: []string{owner}}
	}
	nodes["ConfigMap"]["abroad"] = &Node{ID: "abroad", Namespace: "b"}
	p := draw(nodes)
	for id, want := range map[string]string{"1": "2", "2": "ns", "3": "ns", "4": "ns", "5": "ns", "6": "ns"} {
		if got := p.Nodes[id].Parent; got != want {
			t.Errorf("the parent of %s is %s, not %s", id, got, want)
		}
	}
}

func TestAHugeClusterIsCutShort(t *testing.T) {
	nodes := home()
	for i := range MaxNodes + 5 {
		nodes["ConfigMap"][fmt.Sprint(i)] = &Node{ID: fmt.Sprint(i), Namespace: "a"}
	}
	if p := draw(nodes); len(p.Nodes) != MaxNodes || p.Omitted != 7 {
		t.Errorf("%d drawn, %d left out", len(p.Nodes), p.Omitted)
	}
}
