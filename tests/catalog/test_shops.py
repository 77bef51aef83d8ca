import json

import pandas as pd
import pytest

from endcap import catalog
from endcap.catalog.channels import read_channels
from endcap.catalog.settings import CatalogSettings

SHOPIFY = """\
Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Status,Variant SKU,Variant Inventory Tracker,\
Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Src
tent,Ridge Tent,<p>Dry</p><p>Light</p>,Lumo,Tents,"a,  b",TRUE,active,'001,shopify,0,deny,99.00,
tent,,,,,,,,T-2,shopify,3,deny,79.00,
tent,,,,,,,,,,,,,https://shop.example/tent.jpg
stove,Camp Stove,,Brenna,Stoves,,true,draft,S-1,,0,deny,20.00,
lamp,Lamp,,Lumo,Lights,,false,active,L-1,shopify,0,deny,5.00,
gone,,,,,,,,G-1,shopify,1,deny,5.00,
"""
WOOCOMMERCE = """\
ID,Type,SKU,Name,Published,Visibility in catalog,Description,In stock?,Sale price,Regular price,Categories,\
Parent,Attribute 1 name,Attribute 1 value(s)
10,variable,,Ridge Tent,1,visible,Dry\\nLight,1,,,"Sale, Camp > Tents\\, big",,Brand,Lumo
11,variation,T-S,Ridge Tent - S,1,visible,,0,"70,50","80,00",,id:10,,
12,variation,T-L,Ridge Tent - L,0,visible,,1,,"10,00",,id:10,,
20,variable,ST,Stove,-1,visible,,1,,,,,,
21,"variation, virtual",,Stove - Gas,1,visible,,1,,20,,ST,,
30,simple,,Lamp,1,hidden,,backorder,,5,Uncategorized,,,
"""


def shown(reading, *columns):
    return reading.products[list(columns)].values.tolist()


def backwards(content):
    header, *rows = content.splitlines(keepends=True)
    return header + "".join(reversed(rows))


@pytest.mark.parametrize("content", [SHOPIFY, backwards(SHOPIFY)], ids=["as exported", "backwards"])
def test_shopify_variants_fold_into_their_product(read, content):
    reading = read(content)
    assert shown(reading, "handle", "price", "in_stock", "published", "sku", "tags", "image_url") == [
        ["lamp", 5.0, False, False, "L-1", "", ""],
        ["stove", 20.0, True, False, "S-1", "", ""],
        ["tent", 79.0, True, True, "001", "a,  b", "https://shop.example/tent.jpg"],
    ]
    assert list(reading.rejects.reason) == ["variant without its product"]


@pytest.mark.parametrize("content", [WOOCOMMERCE, backwards(WOOCOMMERCE)], ids=["as exported", "backwards"])
def test_woocommerce_variations_fold_into_their_product(read, content):
    reading = read(content)
    assert shown(
        reading, "shop_id", "brand", "category", "description", "price", "in_stock", "published"
    ) == [
        ["10", "Lumo", "Camp > Tents, big", "Dry Light", 70.5, False, True],
        ["20", "", "", "", 20.0, True, False],
        ["30", "", "", "", 5.0, True, False],
    ]
    assert reading.products.tags.isna().all()  # An import must not wipe tags that it never saw.


def test_shopifys_newer_column_names(read):
    reading = read(
        "Title,URL handle,Vendor,Published on online store,Status,Price,Inventory tracker,"
        "Inventory quantity,Continue selling when out of stock,"
        "Google Shopping / Manufacturer part number (MPN)\n"
        "Tent,tent,Lumo,TRUE,Active,9,shopify,0,CONTINUE,T1\n,tent,,,,7,shopify,0,DENY,\n"
        "Lamp,lamp,Lumo,TRUE,Unlisted,5,shopify,0,DENY,\n"
    )
    assert shown(reading, "id", "mpn", "price", "in_stock", "published") == [
        ["lamp", "", 5.0, False, False],
        ["tent", "T1", 7.0, True, True],
    ]


@pytest.mark.parametrize("columns", ["ASIN,Note", "Type,Regular price"])
def test_a_table_that_looks_like_a_shops_export_keeps_its_ids(read, columns):
    assert shown(read(f"Product ID,Title,{columns}\n7,Tent,B1,5\n"), "id") == [["7"]]


def test_other_shops_drafts_and_variants(read):
    magento = read("sku,name,product_online,categories\nA,Tent,1,Default Category/Camp/Tents\nB,Stove,2,\n")
    assert shown(magento, "id", "category", "published") == [["A", "Camp > Tents", True], ["B", "", False]]
    wix = read(
        "handleId,fieldType,name,visible,inventory\np1,Product,Tent,true,InStock\np1,Variant,,true,0\n"
    )
    assert shown(wix, "id", "in_stock") == [["p1", True]] and wix.rejects.empty
    product = {"id": 1, "handle": "tent", "title": "Tent", "vendor": "Lumo", "published_at": None}
    product["variants"] = [{"price": "9.00", "available": False}, {"price": "7.00", "available": False}]
    nested = read(json.dumps({"products": [product]}))
    assert shown(nested, "id", "price", "in_stock", "published") == [["tent", 7.0, False, False]]


# In each, the tent has variant rows, is on sale from 9, and the stove is not published.
WITH_VARIANTS = {
    "bigcommerce": "Item,ID,Name,SKU,Inventory Tracking,Current Stock,Price,Is Visible\n"
    "Product,1,Tent,T,none,0,9,TRUE\nVariant,7,,T-S,,0,,\nImage,3,,,,,,\n"
    "Product,2,Stove,S,product,1,5,FALSE\n",
    "bigcommerce, older": "Item Type,Product ID,Product Name,Price,Product Visible?,Track Inventory\n"
    "Product,1,Tent,9,Y,none\n  SKU,7,[S]Size=S,,,\n  Rule,8,[S]Size=L,[ADD]5,Y,\nProduct,2,Stove,5,N,none\n",
    "squarespace": "Product ID [Non Editable],Variant ID [Non Editable],Product Page,Title,SKU,Price,Stock,"
    "Visible,Hosted Image URLs\n"
    "a,1,shop,Tent,T1,12,0,Yes,\n,2,,,T2,9,4,,\nb,3,shop,Stove,S,5,Unlimited,No,\n",
    "magento": "sku,store_view_code,name,product_online,price\nA,de,Das Zelt,,\nA,,Tent,1,9\nB,,Stove,2,5\n",
    "shopware": "id;parent_id;product_number;active;stock;name;price_gross\n"
    "x;;A;1;0;Tent;9\ny;x;A.1;;5;;\nz;;B;0;5;Stove;5\n",
    "square": "Token,Item Name,Variation Name,Price,Archived\nA,Tent,S,9,N\nB,Tent,L,12,N\nC,Stove,,5,Y\n",
    "woocommerce, Dutch": "ID,Type,Naam,Gepubliceerd,Zichtbaarheid in catalogus,Reguliere prijs,Hoofd\n"
    "1,variable,Tent,1,visible,,\n3,variation,Tent - S,1,visible,9,id:1\n2,simple,Stove,1,hidden,5,\n",
}


@pytest.mark.parametrize("shop", WITH_VARIANTS)
def test_variant_rows_of_other_shops_are_no_products(read, shop):
    reading = read(WITH_VARIANTS[shop])
    assert shown(reading, "title", "price", "in_stock", "published", "handle") == [
        ["Tent", 9.0, True, True, ""],
        ["Stove", 5.0, True, False, ""],
    ]
    assert reading.rejects.empty and not reading.notes


@pytest.mark.parametrize("cell", ["0", "-1", "'-1", "−1", "(1)", "2", "2.0", "false"])
def test_woocommerces_private_draft_and_pending_products_are_unpublished(read, cell):
    reading = read(f"ID,Type,Name,Published,Regular price\n1,simple,Tent,1,9\n2,simple,Stove,{cell},5\n")
    assert list(reading.products.published) == [True, False]


def test_an_unknown_word_for_published_holds_the_product_back_until_it_is_explained(read):
    content = "id,title,active,availability\n1,Tent,ano,Only 3 in stock\n2,Stove,ne,Sold out for now\n"
    reading = read(content)
    assert shown(reading, "published", "in_stock") == [[False, True], [False, False]]
    (note,) = reading.notes
    assert "'ano', 'ne'" in note and "catalog.flag_words" in note
    explained = read(content, flag_words={"Ano": True, "Ne": False})
    assert list(explained.products.published) == [True, False] and not explained.notes


AMAZON = {
    2014: repr(
        {"asin": "B1", "title": "Pots &amp; Pans", "brand": "Lumo", "price": 12.5, "description": "Two pots",
         "categories": [["Sale"], ["Home", "Kitchen"]], "imUrl": "http://a.example/1.jpg"}
    ),
    2018: json.dumps(
        {"asin": "B1", "title": "Pots &amp;amp; Pans", "brand": "by\n  \n Lumo", "price": "$12.50 - $19.00",
         "description": ["Two", "<b>pots</b>"], "category": ["Home", "Kitchen", "Ships in a day."],
         "main_cat": "Amazon Home", "imageURLHighRes": ["http://a.example/1.jpg"],
         "details": {"\n Item model number: \n": "PP-2", "ASIN: ": "B1"}}
    ),
    2023: json.dumps(
        {"parent_asin": "B1", "title": "Pots & Pans", "store": "Generic", "price": 12.5,
         "categories": ["Home", "Kitchen"], "description": ["Two pots"], "features": [],
         "images": [{"hi_res": None, "large": "http://a.example/1.jpg"}],
         "details": {"Brand": "Lumo", "Part Number": "PP-2", "Best Sellers Rank": {"Home": 3}}}
    ),
}  # fmt: skip


@pytest.mark.parametrize("year", AMAZON)
def test_amazon_editions(read, year):
    reading = read(AMAZON[year] + "\n")
    assert shown(reading, "id", "title", "brand", "category", "description", "price", "image_url") == [
        ["B1", "Pots & Pans", "Lumo", "Home > Kitchen", "Two pots", 12.5, "http://a.example/1.jpg"]
    ]
    assert shown(reading, "mpn", "attributes") == [
        {2014: ["", []], 2018: ["PP-2", ["Item model number: PP-2"]]}.get(
            year, ["PP-2", ["Brand: Lumo", "Part Number: PP-2"]]
        )
    ]


def test_channels_find_products_by_any_of_their_names(read, workspace):
    reading = read(WOOCOMMERCE + "31,simple,,Lamp,1,hidden,,backorder,,5,,,,\n")
    rows = "c1;Camping;31\nc1;;T-S\nc1;;10.0\n;Cooking;ST\n;Cooking;99\n;;20\n"
    (workspace / "channels.csv").write_text("Our channels\nChannel ID;Title;Product ID\n" + rows)
    channels, (file,) = read_channels(reading, CatalogSettings(channels="channels.csv"))
    assert channels[["title", "product_id"]].values.tolist() == [
        ["Camping", "10"],
        ["Camping", "30"],
        ["Cooking", "20"],
    ]
    assert channels.channel_id.nunique() == 2
    assert [reject[1:3] for reject in file.rejects] == [(7, "product not in the catalogue"), (8, "no title")]


def test_a_channel_has_one_title_and_finds_ids_that_lost_their_zeros(read, workspace):
    reading = read("id,title\n007,Tent\n08,Stove\n008,Lamp\n9,Mat\n")
    (workspace / "channels.csv").write_text("title,product_id\nCamp,7\ncamp!,9\nCamp,8\n")
    channels, (file,) = read_channels(reading, CatalogSettings(channels="channels.csv"))
    assert channels[["title", "product_id"]].values.tolist() == [["Camp", "007"], ["Camp", "9"]]
    assert [reject.line for reject in file.rejects] == [4]


@pytest.mark.parametrize(
    ("name", "products", "unpublished", "rejected"),
    [
        ("amazon-2014.json", 79, 0, {"no title": 21}),
        ("amazon-2018.json.gz", 1547, 0, {}),
        ("shopify.csv", 284, 58, {}),
        ("woocommerce.csv", 323, 0, {}),
        ("google-merchant.xml", 1254, 0, {"duplicate id": 1}),
        ("semicolons-cyrillic.csv", 233, 0, {}),
    ],
)
def test_real_exports(shared_data, tmp_path, name, products, unpublished, rejected):
    found = catalog.inspect(str(shared_data / "exports" / name), out=tmp_path / "rows.jsonl")
    assert (found["products"], found["unpublished"], found["rejected"]) == (products, unpublished, rejected)
    assert pd.read_json(tmp_path / "rows.jsonl", lines=True, dtype=False).id.nunique() == products
