"""The floor: a FastAPI route that only parses the body."""

import json

from fastapi import FastAPI, Request, Response

app = FastAPI()


@app.post("/cds-services/order-sign")
async def order_sign(request: Request) -> Response:
    json.loads(await request.body())
    return Response(b'{"cards":[]}', media_type="application/json")
