"""Learn brands from the products that have one."""

from endcap.attributes.stage import train_field
from endcap.params import Params


def main(params: Params) -> None:
    train_field("brand", params)
