# Model-written starter scenes: arts, crafts and hobbies.
- title: Painting on Canvas @ An Afternoon at the Easel
  context: artist acrylic and oil painting materials
  departments: [crafts, office]
  kinds:
    - {kind: acrylic paint / artist acrylic / heavy body acrylic, not: [nail, leather, model, miniature, airbrush, spray, enamel, fabric, glass, face, patio, interior, latex, outdoor, ceramic, shoe, pen, marker]}
    - {kind: oil paint / oil colour / oil color, doubt: 1, not: [enamel, marker, rust, interior, exterior, framed, hair, food]}
    - {kind: stretched canvas / canvas panel / canvas board / artist canvas / painting canvas, not: [print, wall, framed, printed, poster, needlepoint, plastic, tent, tote, bag]}
    - {kind: artist paint brush / artist paintbrush / artist brush / filbert brush / acrylic paint brush / oil paint brush, doubt: 1, not: [wall, chip, face, nail, hair, makeup, sash, trim, stain, foam, stencil, miniature, watercolor]}
    - {kind: easel, doubt: 1, not: [whiteboard, presentation, erase, plate, flip, photo, picture, wedding, chalkboard, sign, instant, display, tablet, magnetic]}
    - {kind: paint palette / mixing palette / artist palette, doubt: 1, not: [face, body, makeup, nail, eyeshadow, cosmetic, watercolor]}
    - {kind: palette knife / painting knife, doubt: 1, not: [cake, icing, baking, makeup]}
    - gesso
    - {kind: acrylic medium / painting medium / gel medium / pouring medium / oil medium, not: [nail, airbrush, fabric, textile, yarn, brush, candle, glass]}
    - {kind: artist varnish / acrylic varnish, doubt: 1, not: [nail, floor, model, miniature]}
    - {kind: artist apron / painting smock, doubt: 1}
    - {kind: brush washer / brush basin, not: [makeup, car]}
    - {kind: color wheel / colour wheel, not: [nail, hair, projector, tattoo, quilt, interior]}
    - canvas pad
    - canvas stretcher bar
    - palette paper / disposable palette
    - {kind: linseed oil, not: [boiled, wood, furniture, supplement, cricket]}
    - {kind: brush cleaner / brush soap, doubt: 1, not: [makeup, cosmetic, nail, hair, bottle, airbrush, gun]}
    - {kind: brush holder / brush roll, doubt: 2, not: [makeup, cosmetic, toilet, tooth, carbon, motor, nail, calligraphy, vase, hair]}
    - {kind: paint by number, doubt: 3, not: [sticker, diamond]}
    - acrylic paper / acrylic pad
- title: Watercolor Afternoons @ Let the Color Flow
  context: watercolor paints, papers and brushes
  departments: [crafts, office]
  kinds:
    - {kind: watercolor paint / watercolour paint / watercolor pan / watercolor tube / artist watercolor / artist watercolour, not: [print, poster, sticker, stamp, face, framed, decal, nail]}
    - {kind: watercolor paper / watercolour paper / watercolor pad / watercolor block, not: [scrapbook, wrapping, napkin, plate]}
    - {kind: watercolor brush / watercolour brush / watercolor sable brush, not: [nail, makeup, miniature, model]}
    - water brush pen / waterbrush / aqua brush
    - watercolor pencil / watercolour pencil
    - {kind: gouache, doubt: 2}
    - masking fluid
    - {kind: watercolor palette / watercolour palette / ceramic paint palette, not: [face, makeup, eyeshadow, nail]}
    - {kind: watercolor sketchbook / watercolor journal, doubt: 2, not: [lined, ruled]}
    - {kind: artist tape, doubt: 1}
    - {kind: half pan, doubt: 1, not: [steam, aluminum, foil, baking, steel, sheet, hotel, food]}
    - paint water cup / brush rinse cup
    - {kind: tabletop easel / table easel, doubt: 2, not: [erase, presentation, flip, picture, plate, chalkboard]}
    - {kind: watercolor marker / watercolor pen, doubt: 1}
    - {kind: watercolor crayon, doubt: 1}
    - {kind: natural sponge / artist sponge, doubt: 3, not: [bath, shower, facial, makeup, dish, loofah, pottery, faux]}
    - watercolor mop brush / artist mop brush / watercolor wash brush / quill brush
    - {kind: watercolor paper postcard / blank watercolor postcard, not: [floral, thank, birthday, invitation]}
    - {kind: waterproof fineliner / pigment liner, doubt: 2}
    - {kind: artist brush holder / paint brush holder / paint brush case, doubt: 2, not: [makeup, cosmetic, toilet, tooth, carbon, motor, nail]}
- title: Learning to Draw @ Fill a Sketchbook
  context: sketching pencils and drawing paper
  departments: [crafts, office, books]
  kinds:
    - {kind: sketchbook / sketch pad / sketch book / drawing paper pad, not: [lcd, magnetic, digital]}
    - {kind: drawing pencil / sketching pencil / graphite pencil / sketch pencil, not: [scented, party, favor, golf, stylus, eyebrow]}
    - {kind: charcoal pencil / willow charcoal / vine charcoal / compressed charcoal / charcoal stick, not: [eyeliner, eyebrow, binchotan, hookah]}
    - kneaded eraser / putty rubber / art eraser / gum eraser
    - blending stump / tortillon
    - {kind: colored pencil / coloured pencil / color pencil, doubt: 1, not: [toddler, eyeliner, lip, eyebrow]}
    - {kind: fineliner / pigment liner, doubt: 1, not: [eyeliner, nail]}
    - {kind: soft pastel / oil pastel / chalk pastel, doubt: 1, not: [hair, yarn]}
    - {kind: drawing paper, doubt: 1}
    - {kind: pencil sharpener, doubt: 2, not: [cosmetic, eyeliner, makeup, carpenter, commercial, classroom, teacher, crayon]}
    - artist manikin / drawing mannequin / wooden manikin
    - {kind: alcohol marker / art marker / sketch marker, doubt: 2, not: [chalk, fabric, glass, nail, tattoo, window]}
    - {kind: tracing light pad / tracing light box / artist light pad, doubt: 1, not: [diamond]}
    - how to draw book / learn drawing book / drawing techniques book
    - {kind: pencil roll / canvas pencil wrap, doubt: 1, not: [washi, sticker]}
    - {kind: drawing board / sketch board, doubt: 2, not: [magnetic, lcd, erase, doodle, drafting, parallel]}
    - {kind: tracing paper, doubt: 2, not: [sewing, dressmaking, tattoo, embroidery]}
    - bristol pad / bristol board
    - {kind: drawing pen / manga pen, doubt: 1, not: [3d, stylus, tablet, digital, fabric, nail, chalk]}
    - pastel pencil
    - {kind: art portfolio, doubt: 4}
    - pencil extender
- title: Calligraphy Practice @ Beautiful Letters by Hand
  context: calligraphy and hand lettering pens and inks
  departments: [crafts, office, books]
  kinds:
    - calligraphy pen / calligraphy marker / parallel pen
    - {kind: brush pen / brush marker, doubt: 2, not: [water, nail, eyeliner, lip, fabric, edible]}
    - dip pen
    - {kind: calligraphy nib / dip pen nib, not: [stylus, tablet]}
    - {kind: calligraphy ink / india ink / sumi ink / drawing ink, not: [tattoo, stamp, alcohol]}
    - nib holder / oblique pen holder / dip pen holder
    - calligraphy paper / calligraphy pad
    - lettering workbook / calligraphy workbook
    - calligraphy brush / sumi brush
    - {kind: metallic calligraphy marker / metallic brush pen / metallic lettering pen, doubt: 2}
    - {kind: calligraphy stencil / lettering guide, doubt: 1, not: [curb, parking]}
    - {kind: inkwell / ink stone, doubt: 2}
    - {kind: calligraphy fountain pen / italic fountain pen / stub nib fountain pen, doubt: 1}
    - {kind: calligraphy parchment paper / parchment stationery paper, doubt: 1, not: [baking, cooking, fryer, stick, nonstick, unbleached, oven, roll]}
    - calligraphy kit / calligraphy set
    - {kind: xuan paper / sumi paper / calligraphy rice paper, doubt: 1}
    - {kind: fountain pen ink / bottled ink, doubt: 3, not: [printer, tattoo, stamp, sublimation]}
    - {kind: calligraphy pen rest / calligraphy brush rest, doubt: 1}
- title: Knit and Crochet Night @ Just One More Row
  context: yarn, needles and hooks for knitting
  departments: [crafts, books]
  kinds:
    - {kind: yarn / knitting wool / skein, not: [floss, embroidery, hair, latch, needlepoint, fly, warp, doll, wreath, garland]}
    - {kind: knitting needle / circular needle / double pointed needle / interchangeable needle, not: [felting, sewing machine]}
    - {kind: crochet hook, not: [hair, dreadlock, wig]}
    - {kind: stitch marker, not: [fabric, soluble, quilting]}
    - {kind: row counter, not: [stool]}
    - yarn bowl
    - knitting bag / yarn tote / yarn bag
    - {kind: darning needle / yarn needle / tapestry needle, doubt: 1}
    - knitting blocking mat / knitting blocking board / crochet blocking board
    - yarn winder / ball winder
    - knitting pattern / crochet pattern / knitting book / crochet book
    - crochet kit / amigurumi kit / knitting kit
    - {kind: knitting loom, doubt: 1}
    - {kind: pom pom maker / pompom maker, doubt: 3}
    - stitch holder
    - crochet thread
    - knitting cable needle / cable stitch needle
    - knitting point protector / needle point protector
    - knitting needle gauge / knitting gauge
    - knitting needle case / crochet hook case
    - {kind: safety eye, doubt: 2, not: [goggles, wash, protection, sensor, garage]}
    - {kind: fiberfill / polyester stuffing, doubt: 4}
    - yarn swift
- title: Sewing Your Own Clothes @ Made to Measure
  context: sewing machines, dressmaking fabric and notions
  departments: [crafts]
  kinds:
    - {kind: sewing machine, not: [leather, cobbler, shoe, bag closer, sack, industrial, handheld, toy]}
    - {kind: sewing thread / polyester thread / all purpose thread / serger thread, not: [upholstery, waxed, bonded, leather, embroidery, hair, outdoor]}
    - fabric scissors / dressmaking shears / sewing scissors / tailor scissors / dressmaker shears
    - {kind: sewing pattern, doubt: 1, not: [quilt, doll, bag, purse, tote, pillow, curtain, stuffed, cross stitch, decor]}
    - {kind: dress fabric / apparel fabric / linen fabric / cotton fabric / knit fabric / satin fabric / chiffon fabric / jersey fabric, doubt: 2, not: [upholstery, drapery, curtain, aida, cross stitch, embroidery, quarter, precut, outdoor]}
    - sewing pin / dressmaker pin / straight pin
    - tailor chalk / fabric marking pen
    - seam ripper
    - {kind: bobbin, doubt: 1, not: [floss, fly, tying, knitting, yarn, hair, embroidery]}
    - {kind: zipper, doubt: 2, not: [bag, pouch, pull, tent, upholstery, marine, tarp, binder, wall, purse, handbag, sleeping bag, luggage, cushion]}
    - {kind: sewing button / shank button / hole button, doubt: 1, not: [christmas, novelty, scrapbook, upholstery]}
    - sewing elastic / knit elastic / braided elastic
    - {kind: dress form, doubt: 1, not: [doll, jewelry, miniature]}
    - serger / overlocker
    - sewing tape measure / tailor tape measure
    - {kind: fusible interfacing / interfacing, doubt: 1}
    - sewing machine needle
    - {kind: presser foot, not: [quilting, darning, embroidery]}
    - {kind: hand sewing needle, not: [upholstery, leather, beading, doll, yarn, sail]}
    - pin cushion / pincushion
    - {kind: bias tape / hem tape, doubt: 1}
    - {kind: hook eye / sew on snap, doubt: 2, not: [screw, latch, gate, cabin, turnbuckle]}
    - {kind: lace trim, doubt: 2, not: [curtain, washi, adhesive]}
    - pinking shears
    - {kind: sewing kit / sewing box / sewing basket, doubt: 2, not: [felt, leather, doll, awl, upholstery, animal, bookbinding, cushion, patchwork, quilt, embroidery, cross stitch, travel, craft]}
    - tracing wheel
- title: The Quilting Bee @ Pieced With Love
  context: quilting fabric, rulers and cutting tools
  departments: [crafts, books]
  kinds:
    - {kind: fat quarter / quilting fabric / quilt fabric / cotton fabric bundle, not: [aida, upholstery, cross stitch]}
    - {kind: rotary cutter, doubt: 1, not: [paper, pizza, tube, pipe, carpet, mower]}
    - {kind: cutting mat / self healing mat, doubt: 1, not: [cricut, silhouette, cameo, adhesive, kitchen, glass]}
    - quilting ruler / patchwork ruler / quilter ruler
    - {kind: quilt batting / wadding / batting, doubt: 1, not: [glove, helmet, polish, cage, tee]}
    - {kind: quilting thread / piecing thread / cotton sewing thread, doubt: 1, not: [crochet, embroidery, floss, macrame, eyebrow, waxed, pearl, warp]}
    - quilting template / quilting stencil / quilt template / quilt stencil
    - quilting clip / sewing clip
    - {kind: pressing mat, not: [heat press, easypress, htv]}
    - walking foot / quilting foot
    - fabric jelly roll / fabric charm pack / quilt charm pack
    - {kind: quilt pattern / quilting book, not: [cross stitch, bedspread]}
    - {kind: rotary blade, not: [trimmer, shaver, mower, saw, dremel]}
    - {kind: quilting pin / basting pin, doubt: 1}
    - {kind: quilt binding / quilt binding tape, doubt: 1}
    - quilting needle
    - quilting hoop / quilting frame
    - {kind: fusible web, doubt: 2, not: [hem, hemming]}
    - {kind: fabric marking pen / fabric marking pencil / quilting pencil, doubt: 1, not: [permanent, laundry]}
    - seam ripper
    - {kind: mini iron / craft iron, doubt: 2, not: [hair, curling, flat, soldering, wax, htv, cast]}
    - quilt kit
    - quilting glove
- title: Slow Stitching @ Hoop, Needle and Thread
  context: hand embroidery and cross stitch materials
  departments: [crafts]
  kinds:
    - {kind: embroidery floss / hand embroidery thread / cross stitch floss / stranded cotton, not: [dental, machine, polyester]}
    - {kind: embroidery hoop, not: [machine, brother, janome, magnetic, earring]}
    - {kind: embroidery kit / crewel kit, not: [diamond, machine]}
    - {kind: cross stitch kit / counted cross stitch / stamped cross stitch, not: [diamond, rhinestone]}
    - aida cloth / cross stitch fabric / aida / evenweave
    - {kind: embroidery needle / tapestry needle / cross stitch needle / chenille needle, not: [machine, schmetz, yarn, knitting]}
    - {kind: embroidery scissors / thread snips, doubt: 1, not: [machine]}
    - {kind: needle threader, doubt: 1, not: [machine, serger]}
    - {kind: thimble, doubt: 2, not: [rope, wire, stove, chimney, collectible, souvenir, rubber]}
    - floss bobbin / floss organizer
    - {kind: punch needle, doubt: 1}
    - needle minder
    - {kind: water soluble pen / water soluble marker, doubt: 2, not: [watercolor]}
    - embroidery stand / scroll frame
    - needlepoint kit
    - {kind: cross stitch pattern / embroidery pattern / cross stitch chart, not: [machine, diamond]}
    - pearl cotton / perle cotton
    - {kind: plastic canvas / needlepoint canvas, doubt: 2, not: [tarp, print]}
    - {kind: hand embroidery stabilizer / stick and stitch stabilizer, doubt: 1, not: [machine, cut away, cutaway]}
    - {kind: transfer pencil / embroidery transfer paper, doubt: 1}
    - {kind: needle case, doubt: 2, not: [knitting, crochet, felting, tattoo, syringe, insulin]}
    - {kind: tapestry kit, doubt: 1, not: [hanging, weaving, loom]}
- title: Scrapbooking Memories @ Pages Worth Keeping
  context: scrapbook albums, papers and embellishments
  departments: [crafts, office]
  kinds:
    - scrapbook / scrapbook album / memory album / post bound album
    - {kind: scrapbook paper / scrapbooking paper / patterned paper pad / 12x12 paper pad, not: [wrapping, tissue, origami]}
    - {kind: washi tape, doubt: 1}
    - scrapbook sticker / journaling sticker / dimensional sticker / cardstock sticker / scrapbooking sticker
    - photo corner
    - tape runner / adhesive roller
    - {kind: paper trimmer, doubt: 1, not: [commercial, heavy duty]}
    - {kind: craft punch / corner rounder / paper punch / border punch, not: [hole punch, binder, leather]}
    - {kind: ephemera, doubt: 1}
    - {kind: scrapbook embellishment / embellishment, doubt: 2, not: [nail, hair, sew, shoe, clothing, applique]}
    - {kind: alphabet sticker / letter sticker, doubt: 2, not: [mailbox, reflective, keyboard, nail, wall, iron]}
    - decorative edge scissors
    - scrapbook page protector / 12x12 page protector / scrapbook refill
    - {kind: glue dot, not: [balloon]}
    - {kind: cardstock / card stock, doubt: 2}
    - {kind: die cut / chipboard shape, doubt: 2, not: [machine, decal, bumper, car, bulletin]}
    - {kind: brad, doubt: 2, not: [nail, nailer, gauge, drill, wire]}
    - {kind: paper flower, doubt: 2, not: [wall, backdrop, bouquet, giant, pom, hanging, party, wedding bouquet, garland, cake]}
    - {kind: clear stamp / rubber stamp, doubt: 2, not: [date, address, inking, notary, office, teacher, custom, business, signature]}
    - {kind: adhesive rhinestone / adhesive pearl / enamel dot, doubt: 2, not: [nail, face, body, hair, car]}
    - {kind: rub on transfer, doubt: 2, not: [furniture, nail, tattoo, fabric, model]}
    - journaling card
    - scrapbook kit / page kit
- title: Making Greeting Cards @ Stamped and Sent With Love
  context: card making stamps, dies and cardstock
  departments: [crafts, office]
  kinds:
    - {kind: card blank / blank card, doubt: 2, not: [index, flash, playing, pvc, nfc, business, place, earring, record, time, sublimation, poker, deck, magic, gaff, funny, pun, birthday, graduation, thank, sympathy, id, recipe]}
    - {kind: cardstock / card stock, doubt: 1}
    - {kind: clear stamp / sentiment stamp / rubber stamp / cling stamp / wood mounted stamp, doubt: 2, not: [date, address, inking, notary, office, teacher, paid, received, clay, soap, custom, business, signature]}
    - {kind: ink pad / stamp pad / inkpad, doubt: 2, not: [replacement, inking, fingerprint, footprint, notary, trodat]}
    - {kind: cutting die / craft die / card making die / thinlits die, doubt: 1, not: [tap, thread, reloading, leather, quilting]}
    - {kind: die cutting machine, not: [vinyl, leather, industrial]}
    - embossing folder
    - embossing powder
    - embossing heat tool / embossing gun
    - acrylic stamp block / stamping platform / acrylic stamping block
    - {kind: scoring board, not: [scoreboard, dart, cornhole]}
    - bone folder
    - foam adhesive square / foam dot
    - {kind: ink blending brush / ink blending tool, doubt: 1}
    - {kind: quilling paper, doubt: 3}
    - card making kit
    - {kind: a2 envelope / a7 envelope / a6 envelope / c6 envelope / greeting card envelope, doubt: 1, not: [party, birthday, shower]}
    - {kind: double sided craft tape / tape runner, not: [mounting, carpet, wig, fashion, nano, fabric]}
    - {kind: glitter glue, doubt: 3}
    - {kind: vellum paper, doubt: 2}
    - {kind: stamp cleaner, doubt: 1}
    - {kind: craft stencil / layering stencil, doubt: 3, not: [wall, floor, tile, furniture, sign, cake, cookie, face]}
    - {kind: reinker / re inker / ink pad refill, doubt: 3, not: [printer, pen, inking, marker, whiteboard]}
- title: Making Your Own Jewelry @ Bead by Bead
  context: beads, findings and tools for jewelry making
  departments: [crafts]
  kinds:
    - {kind: seed bead / glass bead, not: [blasting, abrasive, filler, sterilizer, reflective]}
    - {kind: gemstone bead / stone bead / round bead / pearl bead, not: [foam, water, fuse, fishing, vase, no hole, edible, garland]}
    - jewelry pliers / round nose pliers / chain nose pliers / crimping pliers
    - {kind: beading wire / jewelry wire / jewellery wire / memory wire / craft wire, doubt: 1, not: [floral, bonsai, armature, sculpting]}
    - jump ring
    - {kind: lobster clasp / toggle clasp / jewelry clasp / magnetic clasp, doubt: 1, not: [envelope, purse, keychain, lanyard, bag, handbag, watch, swivel, cloak, box latch]}
    - earring hook / ear wire / earring finding / earwire
    - bracelet elastic cord / stretch beading cord / elastic beading cord / beading thread
    - {kind: charm, doubt: 2, not: [pack, square, fabric, shoe, croc, nail, phone, bag, wine, slime, quilt]}
    - spacer bead
    - crimp bead
    - {kind: bead board / bead mat, doubt: 1, not: [fuse, perler, pegboard, wallpaper, panel]}
    - beading needle
    - {kind: bead organizer, doubt: 1}
    - ring mandrel
    - {kind: head pin / headpin / eye pin, not: [sewing, quilting, dressmaker, corsage, map, glass head, flower head]}
    - bead cap
    - jewelry making chain / jewellery making chain
    - {kind: cabochon, doubt: 1, not: [slime, nail, decoden]}
    - pendant bail / pinch bail
    - crystal bead / bicone bead
    - {kind: acrylic bead / pony bead / letter bead, doubt: 1, not: [hair, vase, fishing, garland, fuse, melty, lacing, pegboard]}
    - {kind: leather cord, doubt: 1}
    - {kind: cord end / ribbon end, doubt: 1, not: [electrical, plug, zipper, drawstring, paracord]}
    - {kind: jewelry making kit / bead kit, not: [fuse, perler, water, hair, embroidery, lacing, foam, melty, pegboard, toddler]}
- title: At the Pottery Wheel @ Get Your Hands Muddy
  context: pottery clay and sculpting tools
  departments: [crafts]
  kinds:
    - pottery wheel
    - {kind: pottery clay / stoneware clay / earthenware clay / porcelain clay / throwing clay, doubt: 1, not: [polymer, foam, ultra light, magic, oil, plasticine]}
    - {kind: pottery tool / clay sculpting tool / clay tool / clay modeling tool, doubt: 2, not: [fondant, cake, nail, wax, bar, polymer, dotting]}
    - {kind: pottery glaze / ceramic glaze / underglaze / stoneware glaze, not: [paper, pen, furniture, donut, car, nail, polymer]}
    - banding wheel
    - {kind: wire clay cutter / pottery clay cutter, not: [polymer, earring, cookie]}
    - pottery rib
    - {kind: pottery sponge, not: [holder]}
    - pottery apron
    - {kind: clay roller / clay rolling pin, doubt: 4, not: [polymer, pasta, earring]}
    - {kind: pottery stamp, doubt: 1, not: [earring, cookie, soap]}
    - pottery bat
    - {kind: kiln, doubt: 2, not: [dried, microwave, fusing, jewelry, melting]}
    - {kind: clay extruder, doubt: 4, not: [polymer, fondant]}
    - pottery trimming tool / clay loop tool / clay ribbon tool
    - clay needle tool / pottery needle tool / potter needle
    - {kind: glaze brush / hake brush, doubt: 2, not: [pastry, basting, bbq, furniture]}
    - pyrometric cone / kiln stilt
    - pottery caliper
- title: Pouring Candles and Soap @ Small Batch, Lovely Scent
  context: candle and soap making ingredients and molds
  departments: [crafts]
  kinds:
    - {kind: soy wax / beeswax pellet / candle making wax / candle wax flake / candle making beeswax, not: [scented, warmer, hair, spa, sealing, furniture, melts cubes, tart, bikini, waxing]}
    - {kind: candle wick / wick, doubt: 1, not: [lamp, torch, solder, lantern, kerosene, heater, humidifier, lighter, watering, scented]}
    - {kind: fragrance oil / candle scent / soap fragrance, doubt: 1, not: [perfume, roll on, warmer, car, plug, refill]}
    - candle mold / candle mould
    - {kind: empty candle jar / empty candle tin / candle making jar / candle making tin, doubt: 1, not: [scented]}
    - candle pouring pot / candle melting pot / wax pouring pitcher / candle making pitcher
    - candle dye
    - {kind: wick holder / wick sticker, not: [lamp, torch]}
    - {kind: soap base / melt pour soap, not: [dispenser, dish]}
    - soap mold / soap mould
    - soap colorant / soap dye / soap color
    - soap cutter
    - candle making kit
    - soap making kit
    - {kind: bath bomb mold, doubt: 4}
    - {kind: essential oil, doubt: 3, not: [diffuser, roll on, massage, hair, spray, capsule, melts, soy wax, lotion, shampoo, roller, inhaler]}
    - candle thermometer / wax thermometer
    - {kind: candle label / soap label, doubt: 1}
    - soap stamp
    - {kind: raw shea butter / unrefined shea butter, doubt: 3, not: [lotion, cream, whipped, shampoo, conditioner]}
    - {kind: dried lavender / dried rose petal, doubt: 2, not: [bouquet, bundle, wreath, confetti, sachet]}
    - {kind: soap mica powder / candle mica powder, doubt: 1, not: [nail, automotive]}
- title: Creating Resin Art @ Mix, Pour, Shine
  context: epoxy resin, molds and pigments for crafts
  departments: [crafts]
  kinds:
    - {kind: epoxy resin / casting resin / clear resin / art resin / craft resin, not: [marine, boat, fiberglass, floor, garage, 3d, printer, repair, dental, laminating, adhesive, syringe, anchor, countertop]}
    - {kind: uv resin, not: [3d, printer, printing, fly, windshield, dental]}
    - {kind: resin mold / resin mould / silicone mold / casting mold / coaster mold, doubt: 1, not: [cake, fondant, chocolate, soap, candle, candy, ice, baking, gummy, muffin, cookie, concrete]}
    - {kind: mica powder / pigment powder, doubt: 1, not: [nail, concrete, cement, food, tattoo]}
    - resin pigment / resin dye
    - {kind: alcohol ink, doubt: 1}
    - resin mixing cup / epoxy mixing cup
    - resin stir stick / epoxy mixing stick / resin mixer
    - {kind: resin curing lamp / resin uv light / resin uv lamp, not: [3d, printer, dental]}
    - {kind: chunky glitter / fine glitter / glitter powder / craft glitter, doubt: 2, not: [edible, spray, lip, nail, face, body, eyeshadow]}
    - {kind: pressed flower / dried flower, doubt: 2, not: [bouquet, pampas, wreath, tea, confetti, framed, sticker]}
    - {kind: foil flake / gold leaf, doubt: 3, not: [edible, garland, artificial, cake, nail]}
    - {kind: silicone craft mat, doubt: 1}
    - {kind: open bezel / bezel tray / pendant tray, doubt: 1}
    - {kind: resin kit, doubt: 1, not: [repair, windshield, fiberglass, 3d, dental, model, figure]}
    - {kind: resin keychain blank / resin keychain ring, not: [sublimation, leather]}
    - {kind: resin hand drill / resin pin vise, doubt: 1}
    - {kind: disposable plastic pipette / resin dropper, doubt: 1, not: [serological, sterile, cupcake]}
    - resin polish
    - {kind: screw eye pin, doubt: 1}
- title: Printing Custom Shirts @ Wear Your Own Design
  context: heat transfer, screen printing and fabric decorating
  departments: [crafts, office]
  kinds:
    - {kind: heat press, not: [mug, tumbler, cap, hat, rosin, pen]}
    - heat transfer vinyl / iron on vinyl / htv
    - {kind: vinyl cutting machine / vinyl cutter, doubt: 1, not: [flooring, plank, siding, tile, floor, record]}
    - {kind: weeding tool, not: [garden, weeder, lawn, root]}
    - sublimation paper
    - sublimation ink
    - {kind: heat transfer paper / transfer paper / iron on transfer, doubt: 1, not: [graphite, carbon, tattoo, embroidery, waterslide, ceramic, nail, tracing]}
    - {kind: heat resistant tape, doubt: 1, not: [exhaust, duct, harness, electrical, foil, hair, wig]}
    - screen printing ink
    - screen printing frame / screen printing kit
    - screen printing squeegee
    - {kind: fabric paint / textile paint / puffy paint, doubt: 1, not: [upholstery, carpet, automotive, outdoor]}
    - {kind: fabric marker / fabric pen, doubt: 1, not: [erasable, soluble, disappearing, vanishing, tailor, chalk, quilting, laundry]}
    - tie dye kit / tie dye powder
    - t shirt ruler
    - blank t shirt / sublimation shirt
    - iron on letter
    - {kind: iron on patch / iron on applique, doubt: 4, not: [repair, mending, knee, elbow, military, tactical, scout]}
    - {kind: hotfix rhinestone / rhinestone transfer, doubt: 2}
    - {kind: fabric dye, doubt: 4, not: [upholstery, carpet]}
    - {kind: teflon sheet / ptfe sheet, doubt: 1, not: [oven, grill, dehydrator, gasket]}
    - {kind: fabric stencil, doubt: 3, not: [wall, floor, tile, furniture, quilting]}
    - screen printing mesh
- title: Working With Leather @ Cut, Punch, Stitch
  context: leathercraft hides, tools and hardware
  departments: [crafts, tools]
  kinds:
    - {kind: tooling leather / vegetable tanned leather / leather scrap / leather hide / cowhide leather / leather sheet / veg tan leather, doubt: 1, not: [faux, pu, synthetic, vinyl, rug, adhesive, wallet, jacket, handbag, sofa]}
    - waxed thread / artificial sinew
    - {kind: stitching awl / sewing awl / leather awl, doubt: 1, not: [bookbinding, beading, tire]}
    - {kind: leather hole punch / leather punch / hollow punch, doubt: 1, not: [paper, gasket]}
    - pricking iron / stitching chisel
    - edge beveler
    - leather burnisher / edge slicker
    - {kind: leather dye, doubt: 1, not: [car, seat, furniture, sofa, spray]}
    - leather rivet / double cap rivet
    - {kind: snap fastener / snap setter, doubt: 2, not: [plastic, marine, boat, sew on, canvas, baby]}
    - leather stamp
    - stitching pony
    - {kind: leather needle, not: [machine, schmetz]}
    - skiving knife / leather skiver
    - stitching groover
    - {kind: leather lace / leather cord, doubt: 3, not: [shoe, boot, necklace, faux, glove, bracelet, pendant, jewelry]}
    - {kind: concho, doubt: 2}
    - {kind: roller buckle / center bar buckle / heel bar buckle / leathercraft buckle, doubt: 1, not: [seat, watch]}
    - {kind: leather strap blank / belt blank / leather strip, doubt: 1}
    - {kind: leather grommet kit / leather eyelet setter / leather eyelet kit, doubt: 1, not: [tarp, curtain, rubber, desk, firewall]}
    - swivel knife
    - {kind: leather glue / leather cement, doubt: 1}
    - {kind: rawhide mallet / poly mallet, doubt: 1}
    - {kind: chicago screw, doubt: 1, not: [plastic, album]}
- title: Building Scale Models @ Big Detail, Tiny Parts
  context: model kits, miniature paints and hobby tools
  departments: [crafts, toys, tools]
  kinds:
    - {kind: model kit / plastic model / model building kit, doubt: 1, not: [anatomy, molecular, anatomical, chemistry, atom, dna, solar, skeleton, brain, heart, cell, volcano]}
    - {kind: model paint / miniature paint / model color / hobby enamel paint, doubt: 1, not: [touch up, nail]}
    - {kind: plastic cement / model glue / model cement, not: [pvc, pipe, roof, dental]}
    - {kind: hobby knife / craft knife / precision knife, doubt: 1}
    - {kind: sprue cutter / model nipper, doubt: 1}
    - {kind: detail paint brush / detail brush / miniature brush, doubt: 2, not: [nail, makeup, face, car, detailing]}
    - {kind: airbrush, doubt: 1, not: [cake, makeup, nail, tattoo, tanning, tan, foundation, barber, shirt, body, face, food]}
    - {kind: sanding stick, doubt: 1, not: [nail]}
    - {kind: pin vise, doubt: 2}
    - {kind: needle file, doubt: 2}
    - wet palette
    - {kind: static grass / model tree / model turf, doubt: 1, not: [family, anatomy]}
    - {kind: unpainted miniature, doubt: 1, not: [dollhouse]}
    - {kind: modeling putty / modelling putty, doubt: 1}
    - {kind: cutting mat, doubt: 2, not: [cricut, silhouette, quilting, kitchen, adhesive, sewing, fabric]}
    - {kind: scale model decal / model waterslide decal, not: [nail, tesla, tumbler]}
    - {kind: airbrush compressor, not: [cake, makeup, nail, tattoo, tanning]}
    - weathering powder / weathering wash
    - {kind: styrene sheet, doubt: 1}
    - {kind: balsa wood, doubt: 2}
    - model masking tape
    - {kind: hobby tweezers, doubt: 1}
    - {kind: razor saw, doubt: 1}
    - model display case
- title: Carving and Whittling @ One Shaving at a Time
  context: wood carving and wood burning hand tools
  departments: [crafts, tools]
  kinds:
    - {kind: whittling knife / wood carving knife / chip carving knife / detail knife, doubt: 1, not: [turkey, meat, kitchen, brisket, fork, pumpkin]}
    - {kind: basswood block / wood carving block / basswood carving blank, not: [rubber, linoleum, stamp]}
    - {kind: carving chisel / carving gouge / wood carving tool / wood gouge, not: [lathe, turning, stone, clay, pumpkin, linoleum, fruit]}
    - {kind: hook knife / spoon carving knife, doubt: 2, not: [gut, carpet, linoleum, roofing, rescue, hunting]}
    - {kind: leather strop / strop, doubt: 1, not: [razor]}
    - {kind: sharpening stone / whetstone, doubt: 3, not: [kitchen, chef, chainsaw, skate, scythe, dental, axe, hunting, mower]}
    - {kind: cut resistant glove, doubt: 3, not: [oyster, butcher, chainmail, chainsaw, kitchen, food]}
    - {kind: wood burning kit / pyrography pen / woodburning tool / wood burner, doubt: 5, not: [stove, camping, fireplace, pit, heater]}
    - {kind: carving burr, doubt: 1, not: [dental, nail, stone, jade]}
    - {kind: wood rasp / rasp / riffler, doubt: 2, not: [foot, hoof, drywall, farrier, zester, nail]}
    - {kind: carving mallet, doubt: 1}
    - spoon blank
    - honing compound
    - wood carving kit / whittling kit
    - {kind: wood carving rotary tool / power carver, doubt: 2, not: [nail, oscillating]}
    - draw knife / drawknife
    - {kind: coping saw, doubt: 2}
    - {kind: carving thumb guard / whittling thumb guard / leather thumb guard, not: [archery, sucking, sewing]}
    - {kind: wood sandpaper / sanding stick, doubt: 4, not: [automotive, drywall, disc, belt, nail]}
    - wood carving book / whittling book / wood carving pattern
- title: Weaving and Macrame @ Knots, Looms and Texture
  context: macrame cord, looms and fiber art materials
  departments: [crafts]
  kinds:
    - {kind: macrame cord / macrame rope / cotton cord / cotton rope, doubt: 1, not: [piping, clothesline, sash, bondage, basket]}
    - {kind: weaving loom / tapestry loom / heddle loom / lap loom / frame loom, doubt: 1, not: [knitting, band, bead, rubber, wire, automotive, split, fruit, bracelet]}
    - macrame kit
    - warp thread
    - {kind: weaving shuttle, doubt: 1}
    - weaving comb / tapestry beater
    - {kind: weaving needle, doubt: 2, not: [hair, wig]}
    - {kind: wool roving / roving, doubt: 2, not: [fiberglass, needle felting]}
    - {kind: macrame dowel, doubt: 1, not: [cake, fluted, pin, joinery]}
    - {kind: macrame ring / macrame hoop, doubt: 1, not: [earring, toss, napkin, gymnastic, curtain, teething, basketball, embroidery]}
    - {kind: macrame bead / large hole wooden bead, doubt: 1, not: [garland, hair, prayer, seat]}
    - macrame board
    - {kind: fringe comb / tassel brush, doubt: 1, not: [hair, bangs]}
    - {kind: macrame jute twine / macrame jute cord, doubt: 1, not: [garden, tomato]}
    - {kind: hemp cord, doubt: 3, not: [wick]}
    - {kind: weaving yarn / weaving thread, doubt: 2, not: [hair, wig]}
    - heddle
    - {kind: potholder loop / loom loop, doubt: 1}
    - {kind: basket reed, doubt: 3, not: [diffuser]}
- title: Arranging Flowers @ Bouquets and Wreaths by Hand
  context: floral design and wreath making materials
  departments: [crafts, home, garden]
  kinds:
    - {kind: floral foam / florist foam / wet foam brick, not: [mattress, soap, sticker]}
    - floral wire / florist wire / stem wire / paddle wire
    - {kind: floral tape / florist tape / stem tape / stem wrap, not: [washi, decorative, duct, packing]}
    - {kind: floral scissors / floral snips, not: [embroidery, sewing, nail]}
    - {kind: flower frog / kenzan, not: [statue, figurine, planter]}
    - {kind: flower vase / bud vase / vase, doubt: 2, not: [cemetery, grave, wall, floor, dollhouse]}
    - {kind: wreath frame / wreath form / grapevine wreath, doubt: 1, not: [picture, photo]}
    - {kind: artificial flower stem / silk flower / artificial flower / artificial rose / faux flower, doubt: 1, not: [hair, lei, petal, potted, cemetery, hanging, cake, aquarium]}
    - {kind: dried flower, doubt: 2, not: [resin, nail, tea, edible, soap, pressed, confetti]}
    - {kind: eucalyptus stem / greenery stem / artificial greenery, doubt: 1, not: [wall, hedge, panel, potted]}
    - {kind: bouquet wrapping paper, doubt: 1}
    - {kind: floral ribbon / florist ribbon / wreath ribbon / bouquet ribbon, doubt: 1, not: [hair, printer, embroidery, washi]}
    - {kind: hot glue gun / glue gun, doubt: 4, not: [industrial, dent, hair]}
    - {kind: preserved moss / spanish moss / sheet moss, doubt: 3, not: [reptile, aquarium, wall]}
    - thorn stripper
    - {kind: floral pick / berry pick, doubt: 2, not: [guitar, cupcake, cocktail, food]}
    - floral water tube
    - {kind: flower food / floral preservative, not: [fertilizer, edible, coloring]}
    - {kind: floral pin / corsage pin / greening pin, doubt: 2, not: [hair, brooch, enamel, push, bobby, rolling]}
    - {kind: bouquet holder, doubt: 2}
    - {kind: raffia, doubt: 4, not: [skirt, hat, yarn, placemat]}
    - {kind: floral adhesive, doubt: 1}
- title: Collecting Coins and Stamps @ Small Treasures, Well Kept
  context: albums and protectors for coin and stamp collectors
  departments: [crafts, toys, office, books]
  kinds:
    - {kind: coin album / coin folder, not: [pressed, souvenir]}
    - {kind: coin capsule / coin holder, doubt: 2, not: [car, purse, dispenser, wallet, keychain, changer, pouch, bezel, necklace, battery, aa]}
    - {kind: coin flip / coin envelope, doubt: 1}
    - {kind: stamp album / stamp stockbook / stamp stock book, not: [clear stamp, die, scrapbook, rubber, passport]}
    - stamp tongs
    - stamp hinge
    - {kind: coin magnifier / stamp magnifier / coin loupe / coin magnifying glass / jeweler loupe, doubt: 2, not: [screen, page, sheet, dental, sewing, phone, mirror, reading]}
    - {kind: coin display case, doubt: 1, not: [challenge, casino]}
    - {kind: coin tube, doubt: 1, not: [wrapper, preformed, sorter]}
    - currency sleeve / banknote album
    - {kind: commemorative coin / collectible coin / uncirculated coin, doubt: 2, not: [bitcoin, challenge, tooth, prayer, sobriety, replica, novelty]}
    - {kind: coin price guide / stamp catalogue, doubt: 2}
    - {kind: cotton inspection glove, doubt: 2}
    - coin page / coin pocket page
    - coin proof set / us mint proof set / uncirculated mint set
    - {kind: silver dollar / half dollar, doubt: 2, not: [eucalyptus, magic, trick, replica, copy, bezel]}
    - {kind: stamp mount, doubt: 2, not: [rubber, cling, wood, foam, acrylic]}
    - {kind: glassine envelope, doubt: 3, not: [favor, wedding, seed, confetti]}
    - {kind: coin storage box, doubt: 2, not: [piggy, cash, car, purse]}
    - stamp stock page
    - perforation gauge
- title: Rockhounding Weekend @ Dig, Tumble, Discover
  context: rock collecting, gold panning and metal detecting
  departments: [outdoors, tools, crafts, toys]
  kinds:
    - {kind: rock tumbler / rock polisher, not: [cup, mug, whiskey, glass]}
    - {kind: tumbler grit / tumbling media, not: [brass, walnut, corn, reloading, steel]}
    - {kind: rock hammer / rock pick / geology hammer, not: [guitar, climbing, drill]}
    - {kind: metal detector, doubt: 5, not: [security, wall, stud, wand, scanner, walk through, woodworking, lumber]}
    - {kind: pinpointer / pin pointer, doubt: 5, not: [laser]}
    - {kind: gold pan / gold panning kit, doubt: 3, not: [cake, baking, frying, cookie, muffin, nonstick, watercolor, pizza, roasting]}
    - {kind: gold classifier sieve / gold sifting pan / prospecting classifier, doubt: 1}
    - {kind: loupe / hand lens, doubt: 2, not: [dental, surgical, camera, viewfinder]}
    - {kind: geode, doubt: 2, not: [bookend, coaster, mold, pendant, lamp, dyed]}
    - {kind: rough stone / rough rock / raw crystal, doubt: 2, not: [healing, chakra, reiki, pendant, necklace, ring, earring, bracelet]}
    - {kind: uv flashlight, doubt: 3, not: [curing, resin, hvac, sterilizer, urine, pet, leak]}
    - {kind: rock display case / specimen box, doubt: 2, not: [insect, butterfly, guitar]}
    - {kind: sluice box, doubt: 3}
    - {kind: rock collection / mineral collection / mineral specimen, doubt: 1, not: [cd, hits, makeup]}
    - {kind: fossil specimen / fossil kit, doubt: 1}
    - {kind: gemstone dig kit / gem mining kit, doubt: 2}
    - rock chisel
    - {kind: snuffer bottle / gold vial, doubt: 3}
    - {kind: rockhounding tool / rockhounding kit / rockhounding bag, doubt: 1}
    - rock identification guide / mineral guide
