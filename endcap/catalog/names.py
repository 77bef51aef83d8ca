"""The usual names of columns, the most trusted first. Case, spacing and punctuation don't matter."""

GENERAL = {
    "id": "id, product id, item id, asin, article id, listing id, uniq id, product number, item number, "
    "item no, product code, item code, article number, 商品id, 商品编号, 商品编码, 编号",
    "title": "title, product title, product name, item title, item name, listing title, name, titel, "
    "produktname, artikelname, bezeichnung, titre, nom, nom du produit, título, nombre, titolo, nome, naam, "
    "nazwa, název, название, наименование, имя, 标题, 商品标题, 商品名称, 产品名称, 名称, 商品名, "
    "post title, product, item",
    "brand": "brand, brand name, brands, product brand, manufacturer, manufacturer name, make, "
    "vendor, marke, marken, hersteller, marque, marques, marca, marcas, merk, бренд, производитель, "
    "品牌, ブランド",
    "mpn": "mpn, manufacturer part number, mfr part number, mfg part number, mfr part, mfg part, "
    "part number, part no, part, manufacturer code, model number, model no, item model number, "
    "herstellernummer, 型号, 型番",
    "category": "category, categories, category path, product category, category name, product type, "
    "google product category, main category, main cat, department, category text, kategorie, kategorien, "
    "catégorie, catégories, categoría, categorías, categoria, категория, категории, 分类, 类目, 类别, "
    "カテゴリ",
    "description": "description, product description, long description, body html, body, desc, "
    "post content, short description, summary, "
    "beschreibung, descripción, descrizione, описание, 描述, 商品描述, 商品説明",
    "features": "features, feature, bullet points, bullets, about product, highlights, product highlight",
    "attributes": "attributes, details, specifications, specs, product detail, 属性",
    "price": "price, sale price, selling price, regular price, retail price, unit price, list price, "
    "price vat, preis, regulärer preis, prix, precio, prezzo, prijs, cena, цена, 价格, 售价, 価格",
    "in_stock": "in stock, is in stock, availability, available, stock status, vorrätig, en stock, наличие",
    "quantity": "quantity, qty, stock, inventory, stock quantity, stock level, current stock, bestand, 库存",
    "published": "published, is published, active, is active, enabled, visible, is visible, product visible, "
    "product online, veröffentlicht, publié, publicado, pubblicato, gepubliceerd, опубликован, 已发布, 上架",
    "status": "status, product status, post status, 状态",
    "visibility": "visibility, visibility in catalog, visibility in catalogue, catalog visibility",
    "image_url": "image url, image link, image src, image urls, image url high res, im url, main image, "
    "img url, image 1, picture, thumbnail",
    "images": "images, image, image path, image file, image files, bilder, 图片",
    "ocr_text": "ocr text",
    "age": "age, age group, age range, 年龄",
    "gender": "gender, 性别",
    "season": "season, 季节",
    "sku": "sku, product sku, item sku, seller sku, variant sku, product code sku, "
    "artikelnummer, ugs, артикул, 货号",
    "barcode": "gtin, ean, ean13, upc, isbn, barcode, variant barcode, gtin upc ean or isbn",
    "tags": "tags, schlagwörter, étiquettes, etiquetas",
}

# Shops' own names. They go before the general ones; an empty list leaves the field out.
SHOPS = {
    "amazon": {
        "id": "id, product id, parent asin",
        "brand": "brand, store",
        "image_url": "image url high res",
    },
    "shopify": {
        "id": "handle, url handle",
        "handle": "handle, url handle",
        "mpn": "google shopping mpn, google shopping manufacturer part number",
        "category": "product category, type, product type, google shopping google product category",
        "price": "variant price",
        "quantity": "variant inventory qty, inventory quantity",
        "tracker": "variant inventory tracker, inventory tracker",
        "oversell": "variant inventory policy, continue selling when out of stock",
        "published": "published on online store",
        "image_url": "image src, product image url, variant image, variant image url",
        "age": "google shopping age group",
        "gender": "google shopping gender",
        "variants": "variants",
    },
    "woocommerce": {
        "shop_id": "id",
        "price": "sale price, regular price, angebotspreis, regulärer preis, tarif régulier, precio normal",
        "type": "type, typ, tipo",
        "parent": "parent, übergeordnetes produkt, superior",
    },
    "prestashop": {
        "price": "price tax included, price tax excluded",
        "sku": "reference",
        "features": "",
        "attributes": "feature",
    },
    "magento": {"image_url": "base image"},
    "wix": {
        "id": "handle id",
        "handle": "handle id",
        "category": "collection",
        "image_url": "product image url",
        "in_stock": "inventory",
    },
    "google-merchant": {"price": "sale price, price"},
}

# A file is a shop's export if it has a name from each of the shop's lists.
SIGNATURES = {
    "shopify": ["handle, url handle", "vendor, body html, variant price, variant sku, option1 value"],
    "woocommerce": [
        "type, typ, tipo",
        "regular price, visibility in catalog, regulärer preis, tarif régulier, precio normal",
    ],
    "prestashop": ["price tax excluded, price tax included"],
    "magento": ["product online"],
    "wix": ["handle id", "field type"],
    "amazon": ["asin, parent asin"],
    "google-merchant": ["link, image link", "availability, google product category"],
}

# Words for yes and no in the columns of stock and publication.
YES = (
    "true, yes, y, t, x, on, in stock, available, backorder, on backorder, limited availability, continue, "
    "active, published, publish, visible, enabled, live, wahr, ja, vrai, oui, verdadero, sí, да, истина, "
    "是, 有货"
)
NO = (
    "false, no, n, f, off, out of stock, sold out, unavailable, not available, currently unavailable, "
    "discontinued, preorder, deny, draft, archived, unlisted, unpublished, not published, private, pending, "
    "trash, deleted, hidden, inactive, disabled, not visible individually, falsch, nein, entwurf, faux, non, "
    "brouillon, falso, borrador, нет, ложь, черновик, 否, 无货, 缺货, 下架, 已下架, 草稿"
)

# Attributes that hold a field.
BRAND_ATTRIBUTES = "brand, brand name, marke, marque, marca, 品牌"
MPN_ATTRIBUTES = "manufacturer part number, mpn, part number, item model number, model number, 型号"
BARCODE_ATTRIBUTES = "asin, upc, ean, gtin"
IGNORED_ATTRIBUTES = (
    "domestic shipping, international shipping, shipping weight, best sellers rank, customer reviews, "
    "date first available, date first listed on amazon, is discontinued by manufacturer"
)

# Keys of an attribute that is written as an object.
NAME_AND_VALUE = [
    ("name", "value"),
    ("key", "value"),
    ("attribute_name", "attribute_value"),
    ("param_name", "val"),
]
