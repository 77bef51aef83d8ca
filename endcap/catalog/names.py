"""The usual names of columns, the most trusted first. Case, spacing and punctuation don't matter."""

_IN_CATALOG = (
    "visibility in catalog, visibility in catalogue, sichtbarkeit im katalog, visibilité dans le catalogue, "
    "visibilidad en el catálogo, visibilità nel catalogo, visibilidade no catálogo, "
    "zichtbaarheid in catalogus"
)
_REGULAR_PRICE = (
    "regular price, regulärer preis, tarif régulier, precio normal, reguliere prijs, prezzo di listino"
)

GENERAL = {
    "id": "id, product id, item id, asin, article id, listing id, uniq id, product number, item number, "
    "item no, product code, item code, article number, art nr, internal reference, "
    "商品id, 商品编号, 商品编码, 编号",
    "title": "title, product title, product name, item title, item name, listing title, name, titel, "
    "produktname, artikelname, artikelbezeichnung, bezeichnung, titre, nom, nom du produit, título, nombre, "
    "titolo, nome, naam, nazwa, název, название, наименование, имя, "
    "标题, 商品标题, 商品名称, 产品名称, 名称, 商品名, post title, product, item",
    "brand": "brand, brand name, brands, product brand, manufacturer, manufacturer name, mfr, mfg, make, "
    "vendor, marke, marken, hersteller, marque, marques, marca, marcas, merk, бренд, производитель, "
    "品牌, ブランド",
    "mpn": "mpn, manufacturer part number, mfr part number, mfg part number, mfr part, mfg part, "
    "part number, part no, part, manufacturer code, model number, model no, item model number, "
    "herstellernummer, vendor code, 型号, 型番",
    "category": "category, categories, category path, product category, category name, product type, "
    "google product category, main category, main cat, department, category text, "
    "ebay category 1 name, kategorie, kategorien, catégorie, catégories, categoría, categorías, categoria, "
    "categorie, categorieën, категория, категории, 分类, 类目, 类别, カテゴリ",
    "description": "description, product description, item description, long description, body html, body, "
    "desc, post content, short description, summary, beschreibung, kurzbeschreibung, descripción, "
    "descrizione, beschrijving, описание, 描述, 商品描述, 商品説明",
    "features": "features, feature, bullet points, bullets, about product, highlights, product highlight",
    "attributes": "attributes, details, specifications, specs, product detail, 属性",
    "price": "price, sale price, selling price, regular price, retail price, unit price, list price, "
    "sales price, current price, start price, price vat, price gross, "
    "preis, vk preis, regulärer preis, prix, precio, prezzo, prijs, cena, цена, 价格, 售价, 価格",
    "in_stock": "in stock, is in stock, availability, available, stock status, vorrätig, lieferbar, "
    "en stock, en inventario, op voorraad, наличие",
    "quantity": "quantity, qty, stock, inventory, stock quantity, stock level, current stock, "
    "current stock level, available quantity, bestand, 库存",
    "published": "published, is published, active, is active, enabled, visible, is visible, product visible, "
    "product online, aktiv, veröffentlicht, publié, publicado, pubblicato, gepubliceerd, опубликован, "
    "已发布, 上架",
    "withdrawn": "archived, is archived, discontinued, draft, is draft, hidden, deleted",
    "status": "status, product status, post status, 状态",
    "visibility": f"visibility, {_IN_CATALOG}, catalog visibility",
    "image_url": "image url, image link, image src, image urls, image url high res, im url, main image, "
    "img url, hosted image urls, product image url 1, cover media url, image 1, picture, thumbnail",
    "images": "images, image, image path, image file, image files, bilder, imágenes, afbeeldingen, 图片",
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
# The rows of one product have the same `group`, and only its variants fill `variant_mark`.
SHOPS = {
    "amazon": {
        "id": "id, product id, parent asin",
        "brand": "brand, store",
        "image_url": "image url high res",
    },
    "shopify": {
        "id": "handle, url handle",
        "handle": "handle, url handle",
        "group": "handle, url handle",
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
        "price": f"sale price, angebotspreis, tarif promo, precio rebajado, actieprijs, {_REGULAR_PRICE}",
        "type": "type, typ, tipo",
        "parent": "parent, übergeordnetes produkt, superior, hoofd, genitore, ascendente",
    },
    "prestashop": {
        "price": "price tax included, price tax excluded",
        "sku": "reference",
        "features": "",
        "attributes": "feature",
    },
    "magento": {"image_url": "base image", "group": "sku", "variant_mark": "store view code"},
    "bigcommerce": {
        "type": "item type, item",
        "mpn": "gps manufacturer part number",
        "oversell": "inventory tracking, track inventory",
        "image_url": "internal image url",
    },
    "squarespace": {"type": "product type"},
    "shopware": {"id": "product number", "group": "parent id, id", "variant_mark": "parent id"},
    "square": {"id": "token", "group": "item name", "visibility": "square online item visibility"},
    "wix": {
        "id": "handle id",
        "group": "handle id",
        "category": "collection",
        "image_url": "product image url",
        "in_stock": "inventory",
    },
    "google-merchant": {"price": "sale price, price"},
}

# A file is a shop's export if it has a name from each of the shop's lists.
SIGNATURES = {
    "shopify": ["handle, url handle", "vendor, body html, variant price, variant sku, option1 value"],
    "woocommerce": ["type, typ, tipo", f"{_REGULAR_PRICE}, {_IN_CATALOG}"],
    "bigcommerce": ["item type, item", "inventory tracking, track inventory", "is visible, product visible"],
    "squarespace": ["variant id", "product page", "hosted image urls"],
    "shopware": ["product number", "parent id", "price gross, price net"],
    "square": ["token", "item name", "variation name"],
    "prestashop": ["price tax excluded, price tax included"],
    "magento": ["product online"],
    "wix": ["handle id", "field type"],
    "amazon": ["asin, parent asin"],
    "google-merchant": ["link, image link", "availability, google product category"],
}

# Words for yes and no in the columns of stock and publication.
YES = (
    "true, yes, y, t, x, on, in stock, available, backorder, on backorder, limited availability, continue, "
    "unlimited, active, published, publish, visible, enabled, live, public, catalog, search, catalog search, "
    "both, wahr, ja, vrai, oui, verdadero, sí, sim, tak, да, истина, 是, 有货"
)
NO = (
    "false, no, n, f, off, out of stock, sold out, unavailable, not available, currently unavailable, "
    "discontinued, preorder, deny, draft, archived, unlisted, unpublished, not published, private, pending, "
    "future, scheduled, incomplete, trash, deleted, hidden, inactive, disabled, not visible individually, "
    "falsch, nein, entwurf, ausverkauft, faux, non, brouillon, épuisé, falso, borrador, agotado, "
    "não, nee, nej, nie, нет, ложь, черновик, 否, 无货, 缺货, 下架, 已下架, 草稿"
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
    ("name", "options"),
    ("key", "value"),
    ("attribute_name", "attribute_value"),
    ("param_name", "val"),
]
