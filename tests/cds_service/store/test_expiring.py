import asyncio

from tests.cds_service.store.signings import sql


def test_a_token_id_is_claimed_once_across_replicas(clinic, replica):
    async def claims():
        stores = [clinic.store, replica.store] * 4
        return await asyncio.gather(*(s.claim_jti("ehr", "one", seconds=60) for s in stores))

    assert sum(asyncio.run(claims())) == 1
    assert asyncio.run(replica.store.claim_jti("another-ehr", "one", seconds=60))


def test_a_value_is_shared_replaced_and_taken_once(clinic, replica):
    async def story():
        here, there = clinic.store.expiring, replica.store.expiring
        await here.put("state", "old", seconds=60)
        await here.put("state", "new", seconds=60)
        assert await there.get("state") == "new"
        assert set(await asyncio.gather(here.take("state"), there.take("state"))) == {"new", None}
        await here.put("session", "x", seconds=60)
        await there.delete("session")
        assert await here.get("session") is None

    asyncio.run(story())


def test_what_has_expired_is_gone_and_keys_are_not_stored(clinic):
    expiring = clinic.store.expiring
    asyncio.run(expiring.put("stale", "x", seconds=0))
    assert asyncio.run(expiring.get("stale")) is None
    asyncio.run(expiring.put("secret-session-id", "y", seconds=60))
    ((key, value),) = sql(clinic.url, "SELECT key_hash, value FROM expiring")
    assert value == "y" and "secret" not in key
