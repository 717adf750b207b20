"""Each overlay against a real API server, under the restricted Pod Security level."""

import pytest

from tests.system.deploy.apiserver import ApiServer
from tests.system.deploy.gateway_api import CRDS
from tests.system.deploy.manifests import OVERLAYS, container_of, render


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ApiServer(tmp_path_factory.mktemp("apiserver")).running() as running:
        assert running.apply(CRDS) == ""
        assert running.kubectl("wait", "--for=condition=Established", "crd", "--all").returncode == 0
        for overlay in OVERLAYS:
            assert running.apply(render(overlay).all("Namespace", "ServiceAccount")) == ""
        yield running


@pytest.mark.parametrize("overlay", OVERLAYS)
def test_an_overlay_applies_without_a_warning_and_its_pods_are_admitted(server, overlay):
    manifests = render(overlay)
    assert server.apply(manifests) == ""
    # A Deployment that breaks the level only gets a warning. It is its Pods that are refused.
    assert server.apply(list(manifests.pods.values())) == ""


@pytest.mark.parametrize("overlay", OVERLAYS)
def test_a_pod_that_keeps_its_capabilities_is_refused(server, overlay):
    pod = render(overlay).pods["engine"]
    pod["metadata"]["name"] = "capable"
    del container_of(pod)["securityContext"]["capabilities"]
    assert 'is forbidden: violates PodSecurity "restricted' in server.apply([pod])


@pytest.mark.parametrize(
    ("kind", "name", "spoil", "complaint"),
    [
        ("Deployment", "lobby", lambda spec: spec.update(minReadySecs=1), "minReadySecs"),
        ("GRPCRoute", "players", lambda spec: spec["rules"][0].update(timeouts={}), "timeouts"),
        ("HTTPRoute", "web", lambda spec: spec["rules"][0]["backendRefs"][0].pop("port"), "port: Required"),
        ("Gateway", "okey101", lambda spec: spec["listeners"][0].pop("tls"), "failed rule"),
    ],
)
def test_a_mistake_is_refused(server, kind, name, spoil, complaint):
    spoiled = render("production").one(kind, name)
    spoil(spoiled["spec"])
    assert complaint in server.apply([spoiled], "--dry-run=server")
