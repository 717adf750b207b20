"""What one Gateway controller needs. Their own CRDs are not to be had, so this checks how they fit the overlay."""

import shutil

import pytest

from tests.support.paths import ROOT
from tests.system.deploy.manifests import render


@pytest.fixture(scope="module")
def manifests(tmp_path_factory):
    copy = shutil.copytree(ROOT / "deploy/kubernetes", tmp_path_factory.mktemp("overlay") / "kubernetes")
    file = copy / "production/kustomization.yaml"
    both = "components: [../components/envoy-gateway, ../components/cilium]"
    file.write_text(file.read_text().replace("components: []", both))
    return render(file.parent)


def test_each_host_has_a_certificate_of_its_own(manifests):
    listeners = [it for it in manifests.one("Gateway", "okey101")["spec"]["listeners"] if "tls" in it]
    assert len({it["tls"]["certificateRefs"][0]["name"] for it in listeners}) == len(listeners) == 2


def test_envoys_timeout_is_lifted_from_every_grpc_route(manifests):
    [policy] = manifests.all("BackendTrafficPolicy")
    targets = [manifests.one(it["kind"], it["name"]) for it in policy["spec"]["targetRefs"]]
    assert targets == manifests.all("GRPCRoute") and policy["metadata"]["namespace"] == manifests.namespace


def test_ciliums_gateway_may_reach_just_what_any_other_edge_may(manifests):
    edge, [cilium] = manifests.one("NetworkPolicy", "from-the-edge")["spec"], manifests.all("CiliumNetworkPolicy")
    assert cilium["spec"]["endpointSelector"] == edge["podSelector"]
    ports = cilium["spec"]["ingress"][0]["toPorts"][0]["ports"]
    assert [int(it["port"]) for it in ports] == [it["port"] for it in edge["ingress"][0]["ports"]]
