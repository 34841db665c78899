from datetime import datetime, timedelta

from minutehand.fake import Call, Doc, Refusal, Response, on_timer
from minutehand.model.acts import Changed

from . import generated as api


@api.orders_create
def create(call: Call, req: api.OrdersCreateRequest) -> Doc:
    key = call.count("orders")
    order = call["orders"].put(key, {**req, "id": key, "created": call.now.isoformat()})
    call.emit(Changed(by=call.actor, item=str(key), kind="order", how="created"))
    call.book(f"ship {key}", call.now + timedelta(days=1), "ship", id=key)
    if req["item"] == "ice":
        raise Refusal("sold_out", "ice")
    if req["item"] == "bug":
        raise ZeroDivisionError
    return order


@on_timer("ship")
def ship(call: Call, data: Doc) -> None:
    call["orders"].update(data["id"], note="shipped")


@api.orders_get
def get(call: Call, req: api.OrdersGetRequest) -> Doc:
    return call["orders"].need(req["id"])


@api.orders_list
def list_orders(call: Call, req: api.OrdersListRequest) -> list[Doc]:
    return call.page(call["orders"]).items


@api.orders_delete
def delete(call: Call, req: api.OrdersDeleteRequest) -> None:
    call["orders"].delete(call.invoke(api.orders_get, {"id": req["id"]})["id"])
    call.cancel(f"ship {req['id']}")


@api.search
def search(call: Call, req: api.SearchRequest) -> list[int]:
    return [
        order["id"]
        for order in call["orders"]
        if call.shows("search", datetime.fromisoformat(order["created"]))
    ]


@api.token
def token(call: Call, req: api.TokenRequest) -> Doc:
    return {"token": call.issue_token("shop_")}


@api.files_put
def put(call: Call, req: api.FilesPutRequest) -> Response:
    call.headers["X-Path"] = req["path"]
    return Response(200, body=call.parts[0].data if call.parts else call.request.body)
