# Model-written starter scenes: arts, crafts and hobbies.
- title: Painting on Canvas @ An Afternoon at the Easel
  context: artist acrylic and oil painting materials
  departments: [crafts, office]
  kinds:
    - {kind: acrylic paint / artist acrylic / heavy body acrylic, not: [nail, leather, model, miniature, airbrush, spray, enamel, fabric, glass, face, patio, interior, latex]}
    - {kind: oil paint / oil colour / oil color, not: [enamel, marker, rust, interior, exterior, framed, hair, food]}
    - {kind: stretched canvas / canvas panel / canvas board / artist canvas / painting canvas, not: [print, wall, framed, printed, poster, needlepoint, plastic, tent]}
    - {kind: artist paint brush / artist paintbrush / artist brush / filbert brush / acrylic paint brush / oil paint brush, not: [wall, chip, face, nail, hair, makeup, sash, trim, stain, foam, stencil, miniature, watercolor]}
    - {kind: easel, not: [whiteboard, presentation, erase, plate, flip, photo, picture, wedding, chalkboard, sign, instant]}
    - {kind: paint palette / mixing palette / artist palette, not: [face, body, makeup, nail, eyeshadow, cosmetic, watercolor]}
    - {kind: palette knife / painting knife, not: [cake, icing, baking, makeup]}
    - gesso
    - {kind: acrylic medium / painting medium / gel medium / pouring medium / oil medium, not: [nail, airbrush, fabric, textile, yarn, brush]}
    - {kind: artist varnish / acrylic varnish, not: [nail, floor, model, miniature]}
    - artist apron / painting smock
    - brush washer / brush basin
    - {kind: color wheel / colour wheel, not: [nail, hair, projector, tattoo, quilt, interior]}
    - canvas pad
    - canvas stretcher bar
    - palette paper / disposable palette
    - {kind: linseed oil, not: [boiled, wood, furniture, supplement, cricket]}
    - {kind: brush cleaner / brush soap, not: [makeup, cosmetic, nail, hair, bottle, airbrush, gun]}
    - {kind: brush holder / brush roll, not: [makeup, cosmetic, toilet, tooth, carbon, motor, nail, calligraphy]}
    - paint by number
    - acrylic paper / acrylic pad
- title: Watercolor Afternoons @ Let the Color Flow
  context: watercolor paints, papers and brushes
  departments: [crafts, office]
  kinds:
    - {kind: watercolor paint / watercolour paint / watercolor pan / watercolor tube / artist watercolor / artist watercolour, not: [print, poster, sticker, stamp, face, framed, decal, nail]}
    - watercolor paper / watercolour paper / watercolor pad / watercolor block
    - {kind: watercolor brush / watercolour brush / sable brush, not: [nail, makeup, miniature]}
    - water brush pen / waterbrush / aqua brush
    - watercolor pencil / watercolour pencil
    - gouache
    - masking fluid
    - {kind: watercolor palette / watercolour palette / ceramic paint palette, not: [face, makeup, eyeshadow, nail]}
    - watercolor sketchbook / watercolor journal
    - artist tape
    - {kind: half pan, not: [steam, aluminum, foil, baking, steel]}
    - paint water cup / brush rinse cup
    - {kind: tabletop easel / table easel, not: [erase, presentation, flip, picture, plate, chalkboard]}
    - watercolor marker / watercolor pen
    - watercolor crayon
    - {kind: natural sponge / artist sponge, not: [bath, shower, facial, makeup, dish, loofah, pottery, faux]}
    - watercolor mop brush / artist mop brush / watercolor wash brush / quill brush
    - {kind: watercolor paper postcard / blank watercolor postcard, not: [floral, thank, birthday, invitation]}
    - waterproof fineliner / pigment liner
    - {kind: brush holder / brush case, not: [makeup, cosmetic, toilet, tooth, carbon, motor, nail]}
- title: Learning to Draw @ Fill a Sketchbook
  context: sketching pencils and drawing paper
  departments: [crafts, office, books]
  kinds:
    - {kind: sketchbook / sketch pad / sketch book / drawing paper pad, not: [lcd, magnetic, digital]}
    - drawing pencil / sketching pencil / graphite pencil / sketch pencil
    - {kind: charcoal pencil / willow charcoal / vine charcoal / compressed charcoal / charcoal stick, not: [eyeliner, eyebrow, binchotan, hookah]}
    - kneaded eraser / putty rubber / art eraser / gum eraser
    - blending stump / tortillon
    - colored pencil / coloured pencil / color pencil
    - {kind: fineliner / pigment liner, not: [eyeliner, nail]}
    - {kind: soft pastel / oil pastel / chalk pastel, not: [hair, yarn]}
    - drawing paper
    - {kind: pencil sharpener, not: [cosmetic, eyeliner, makeup, carpenter]}
    - artist manikin / drawing mannequin / wooden manikin
    - {kind: alcohol marker / art marker / sketch marker, not: [chalk, fabric, glass, nail, tattoo, window]}
    - {kind: tracing light pad / tracing light box / artist light pad, not: [diamond]}
    - how to draw book / learn drawing book / drawing techniques book
    - {kind: pencil roll / canvas pencil wrap, not: [washi, sticker]}
    - {kind: drawing board / sketch board, not: [magnetic, lcd, erase, doodle, drafting, parallel]}
    - {kind: tracing paper, not: [sewing, dressmaking, tattoo, embroidery]}
    - bristol pad / bristol board
    - {kind: drawing pen / manga pen, not: [3d, stylus, tablet, digital, fabric, nail, chalk]}
    - pastel pencil
    - art portfolio
    - pencil extender
- title: Calligraphy Practice @ Beautiful Letters by Hand
  context: calligraphy and hand lettering pens and inks
  departments: [crafts, office, books]
  kinds:
    - calligraphy pen / calligraphy marker / parallel pen
    - {kind: brush pen / brush marker, not: [water, nail, eyeliner, lip, fabric, edible]}
    - dip pen
    - {kind: calligraphy nib / dip pen nib, not: [stylus, tablet]}
    - {kind: calligraphy ink / india ink / sumi ink / drawing ink, not: [tattoo, stamp, alcohol]}
    - nib holder / oblique pen holder / dip pen holder
    - calligraphy paper / calligraphy pad
    - lettering workbook / calligraphy workbook
    - calligraphy brush / sumi brush
    - metallic calligraphy marker / metallic brush pen / metallic lettering pen
    - {kind: calligraphy stencil / lettering guide, not: [curb, parking]}
    - inkwell / ink stone
    - fountain pen
    - {kind: parchment paper, not: [baking, cooking, fryer, stick, nonstick, unbleached, oven, roll]}
    - calligraphy kit / calligraphy set
    - xuan paper / sumi paper / calligraphy rice paper
    - {kind: fountain pen ink / bottled ink, not: [printer, tattoo, stamp, sublimation]}
    - calligraphy pen rest / calligraphy brush rest
- title: Knit and Crochet Night @ Just One More Row
  context: yarn, needles and hooks for knitting
  departments: [crafts, books]
  kinds:
    - {kind: yarn / knitting wool / skein, not: [floss, embroidery, hair, latch, needlepoint, fly, warp]}
    - {kind: knitting needle / circular needle / double pointed needle / interchangeable needle, not: [felting, sewing machine]}
    - {kind: crochet hook, not: [hair, dreadlock, wig]}
    - {kind: stitch marker, not: [fabric, soluble]}
    - row counter
    - yarn bowl
    - knitting bag / yarn tote / yarn bag
    - darning needle / yarn needle / tapestry needle
    - knitting blocking mat / knitting blocking board / crochet blocking board
    - yarn winder / ball winder
    - knitting pattern / crochet pattern / knitting book / crochet book
    - crochet kit / amigurumi kit / knitting kit
    - knitting loom
    - pom pom maker / pompom maker
    - stitch holder
    - crochet thread
    - knitting cable needle / cable stitch needle
    - knitting point protector / needle point protector
    - knitting needle gauge / knitting gauge
    - knitting needle case / crochet hook case
    - safety eye
    - fiberfill / polyester stuffing
    - yarn swift
- title: Sewing Your Own Clothes @ Made to Measure
  context: sewing machines, dressmaking fabric and notions
  departments: [crafts]
  kinds:
    - {kind: sewing machine, not: [leather, cobbler, shoe, bag closer, sack]}
    - {kind: sewing thread / polyester thread / all purpose thread / serger thread, not: [upholstery, waxed, bonded, leather, embroidery, hair, outdoor]}
    - fabric scissors / dressmaking shears / sewing scissors / tailor scissors / dressmaker shears
    - {kind: sewing pattern, not: [quilt, doll, bag, purse, tote, pillow, curtain, stuffed, cross stitch, decor]}
    - {kind: dress fabric / apparel fabric / linen fabric / cotton fabric / knit fabric / satin fabric / chiffon fabric / jersey fabric, not: [upholstery, drapery, curtain, aida, cross stitch, embroidery, quarter, precut, outdoor]}
    - sewing pin / dressmaker pin / straight pin
    - tailor chalk / fabric marking pen
    - seam ripper
    - {kind: bobbin, not: [floss, fly, tying, knitting, yarn, hair, embroidery]}
    - {kind: zipper, not: [bag, pouch, pull, tent, upholstery, marine, tarp, binder, wall, purse, handbag]}
    - sewing button / shank button / hole button
    - sewing elastic / knit elastic / braided elastic
    - dress form
    - serger / overlocker
    - sewing tape measure / tailor tape measure
    - fusible interfacing / interfacing
    - sewing machine needle
    - {kind: presser foot, not: [quilting, darning, embroidery]}
    - {kind: hand sewing needle, not: [upholstery, leather, beading, doll, yarn, sail]}
    - pin cushion / pincushion
    - bias tape / hem tape
    - {kind: hook eye / sew on snap, not: [screw, latch, gate, cabin, turnbuckle]}
    - {kind: lace trim, not: [curtain, washi, adhesive]}
    - pinking shears
    - {kind: sewing kit / sewing box / sewing basket, not: [felt, leather, doll, awl, upholstery, animal, bookbinding]}
    - tracing wheel
- title: The Quilting Bee @ Pieced With Love
  context: quilting fabric, rulers and cutting tools
  departments: [crafts, books]
  kinds:
    - {kind: fat quarter / quilting fabric / quilt fabric / cotton fabric bundle, not: [aida, upholstery, cross stitch]}
    - {kind: rotary cutter, not: [paper, pizza, tube, pipe, carpet, mower]}
    - {kind: cutting mat / self healing mat, not: [cricut, silhouette, cameo, adhesive, kitchen, glass]}
    - quilting ruler / patchwork ruler / quilter ruler
    - {kind: quilt batting / wadding / batting, not: [glove, helmet]}
    - {kind: quilting thread / cotton thread, not: [crochet, embroidery, floss, macrame, eyebrow, waxed, pearl, warp]}
    - quilting template / quilting stencil / quilt template / quilt stencil
    - quilting clip / sewing clip
    - {kind: pressing mat, not: [heat press, easypress, htv]}
    - walking foot / quilting foot
    - fabric jelly roll / fabric charm pack / quilt charm pack
    - quilt pattern / quilting book
    - {kind: rotary blade, not: [trimmer, shaver, mower, saw, dremel]}
    - quilting pin / basting pin
    - bias tape / quilt binding
    - quilting needle
    - quilting hoop / quilting frame
    - {kind: fusible web, not: [hem, hemming]}
    - {kind: fabric marking pen / fabric marking pencil / quilting pencil, not: [permanent, laundry]}
    - seam ripper
    - {kind: mini iron / craft iron, not: [hair, curling, flat, soldering, wax, htv, cast]}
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
    - embroidery scissors / thread snips
    - {kind: needle threader, not: [machine, serger]}
    - {kind: thimble, not: [rope, wire, stove, chimney, collectible, souvenir, rubber]}
    - floss bobbin / floss organizer
    - punch needle
    - needle minder
    - water soluble pen / water soluble marker
    - embroidery stand / scroll frame
    - needlepoint kit
    - {kind: cross stitch pattern / embroidery pattern / cross stitch chart, not: [machine, diamond]}
    - pearl cotton / perle cotton
    - plastic canvas / needlepoint canvas
    - {kind: embroidery stabilizer, not: [machine, cut away, cutaway]}
    - transfer pencil / embroidery transfer paper
    - {kind: needle case, not: [knitting, crochet, felting, tattoo]}
- title: Scrapbooking Memories @ Pages Worth Keeping
  context: scrapbook albums, papers and embellishments
  departments: [crafts, office]
  kinds:
    - scrapbook / scrapbook album / memory album / post bound album
    - {kind: scrapbook paper / scrapbooking paper / patterned paper pad / 12x12 paper pad, not: [wrapping, tissue, origami]}
    - washi tape
    - scrapbook sticker / journaling sticker / dimensional sticker / cardstock sticker / scrapbooking sticker
    - photo corner
    - tape runner / adhesive roller
    - paper trimmer
    - {kind: craft punch / corner rounder / paper punch / border punch, not: [hole punch, binder, leather]}
    - ephemera
    - {kind: scrapbook embellishment / embellishment, not: [nail, hair, sew, shoe, clothing, applique]}
    - {kind: alphabet sticker / letter sticker, not: [mailbox, reflective, keyboard, nail, wall, iron]}
    - decorative edge scissors
    - scrapbook page protector / 12x12 page protector / scrapbook refill
    - {kind: glue dot, not: [balloon]}
    - cardstock / card stock
    - {kind: die cut / chipboard shape, not: [machine, decal, bumper, car, bulletin]}
    - {kind: brad, not: [nail, nailer, gauge, drill, wire]}
    - {kind: paper flower, not: [wall, backdrop, bouquet, giant, pom, hanging, party]}
    - {kind: clear stamp / rubber stamp, not: [date, address, inking, notary, office, teacher]}
    - {kind: adhesive rhinestone / adhesive pearl / enamel dot, not: [nail, face, body, hair, car]}
    - {kind: rub on transfer, not: [furniture, nail, tattoo, fabric]}
    - journaling card
    - scrapbook kit / page kit
- title: Making Greeting Cards @ Stamped and Sent With Love
  context: card making stamps, dies and cardstock
  departments: [crafts, office]
  kinds:
    - {kind: card blank / blank greeting card / blank card, not: [index, flash, playing, pvc, nfc, business, place, earring, record, time, sublimation]}
    - cardstock / card stock
    - {kind: clear stamp / sentiment stamp / rubber stamp / cling stamp / wood mounted stamp, not: [date, address, inking, notary, office, teacher, paid, received, clay, soap]}
    - {kind: ink pad / stamp pad / inkpad, not: [replacement, inking, fingerprint, footprint, notary, trodat]}
    - {kind: cutting die / craft die / card making die / thinlits die, not: [tap, thread, reloading, leather, quilting]}
    - die cutting machine
    - embossing folder
    - embossing powder
    - embossing heat tool / embossing gun
    - acrylic stamp block / stamping platform / acrylic stamping block
    - {kind: scoring board, not: [scoreboard, dart, cornhole]}
    - bone folder
    - foam adhesive square / foam dot
    - ink blending brush / ink blending tool
    - quilling paper
    - card making kit
    - a2 envelope / a7 envelope / invitation envelope
    - {kind: double sided craft tape / tape runner, not: [mounting, carpet, wig, fashion, nano, fabric]}
    - glitter glue
    - vellum paper
    - stamp cleaner
    - {kind: craft stencil / layering stencil, not: [wall, floor, tile, furniture, sign, cake, cookie, face]}
    - {kind: reinker / re inker / ink pad refill, not: [printer, pen, inking, marker, whiteboard]}
- title: Making Your Own Jewelry @ Bead by Bead
  context: beads, findings and tools for jewelry making
  departments: [crafts]
  kinds:
    - {kind: seed bead / glass bead, not: [blasting, abrasive, filler, sterilizer, reflective]}
    - {kind: gemstone bead / stone bead / round bead / pearl bead, not: [foam, water, fuse, fishing, vase, no hole, edible, garland]}
    - jewelry pliers / round nose pliers / chain nose pliers / crimping pliers
    - {kind: beading wire / jewelry wire / jewellery wire / memory wire / craft wire, not: [floral, bonsai, armature, sculpting]}
    - jump ring
    - {kind: lobster clasp / toggle clasp / clasp / magnetic clasp, not: [envelope, purse, keychain, lanyard, bag, handbag, watch, swivel, cloak, box latch]}
    - earring hook / ear wire / earring finding / earwire
    - bracelet elastic cord / stretch beading cord / elastic beading cord / beading thread
    - {kind: charm, not: [pack, square, fabric, shoe, croc, nail, phone, bag, wine, slime, quilt]}
    - spacer bead
    - crimp bead
    - {kind: bead board / bead mat, not: [fuse, perler, pegboard, wallpaper, panel]}
    - beading needle
    - bead organizer
    - ring mandrel
    - {kind: head pin / headpin / eye pin, not: [sewing, quilting, dressmaker, corsage, map, glass head, flower head]}
    - bead cap
    - jewelry making chain / jewellery making chain
    - {kind: cabochon, not: [slime, nail, decoden]}
    - pendant bail / pinch bail
    - crystal bead / bicone bead
    - {kind: acrylic bead / pony bead / letter bead, not: [hair, vase, fishing, garland]}
    - leather cord
    - {kind: cord end / ribbon end, not: [electrical, plug, zipper, drawstring, paracord]}
    - {kind: jewelry making kit / bead kit, not: [fuse, perler, water, hair, embroidery]}
- title: At the Pottery Wheel @ Get Your Hands Muddy
  context: pottery clay and sculpting tools
  departments: [crafts]
  kinds:
    - pottery wheel
    - {kind: pottery clay / stoneware clay / earthenware clay / porcelain clay / throwing clay / air dry clay, not: [polymer, foam, ultra light, magic, oil, plasticine]}
    - {kind: pottery tool / clay sculpting tool / clay tool / clay modeling tool, not: [fondant, cake, nail, wax, bar]}
    - {kind: pottery glaze / ceramic glaze / underglaze / stoneware glaze, not: [paper, pen, furniture, donut, car, nail, polymer]}
    - banding wheel
    - {kind: wire clay cutter / pottery clay cutter, not: [polymer, earring, cookie]}
    - pottery rib
    - pottery sponge
    - pottery apron
    - {kind: clay roller / clay rolling pin, not: [polymer, pasta, earring]}
    - {kind: clay stamp, not: [earring, cookie, soap]}
    - pottery bat
    - {kind: kiln, not: [dried, microwave, fusing, jewelry, melting]}
    - {kind: clay extruder, not: [polymer, fondant]}
    - pottery trimming tool / clay loop tool / clay ribbon tool
    - clay needle tool / pottery needle tool / potter needle
    - {kind: glaze brush / hake brush, not: [pastry, basting, bbq, furniture]}
    - ceramic bisque
    - pyrometric cone / kiln stilt
    - pottery caliper
    - {kind: clay texture mat, not: [earring, fondant]}
- title: Pouring Candles and Soap @ Small Batch, Lovely Scent
  context: candle and soap making ingredients and molds
  departments: [crafts]
  kinds:
    - {kind: soy wax / beeswax pellet / candle making wax / candle wax flake / candle making beeswax, not: [scented, warmer, hair, spa, sealing, furniture]}
    - {kind: candle wick / wick, not: [lamp, torch, solder, lantern, kerosene, heater, humidifier, lighter, watering, scented]}
    - {kind: fragrance oil / candle scent / soap fragrance, not: [perfume, roll on, warmer, car, plug, refill]}
    - candle mold / candle mould
    - {kind: empty candle jar / empty candle tin / candle tin / candle jar, not: [scented]}
    - candle pouring pot / candle melting pot / wax pouring pitcher / candle making pitcher
    - candle dye
    - {kind: wick holder / wick sticker, not: [lamp, torch]}
    - {kind: soap base / melt pour soap, not: [dispenser, dish]}
    - soap mold / soap mould
    - soap colorant / soap dye / soap color
    - soap cutter
    - candle making kit
    - soap making kit
    - bath bomb mold
    - {kind: essential oil, not: [diffuser, roll on, massage, hair, spray, capsule]}
    - candle thermometer / wax thermometer
    - candle label / soap label
    - soap stamp
    - {kind: raw shea butter / unrefined shea butter, not: [lotion, cream, whipped, shampoo, conditioner]}
    - {kind: dried lavender / dried rose petal, not: [bouquet, bundle, wreath, confetti, sachet]}
    - {kind: mica powder, not: [nail, automotive]}
- title: Creating Resin Art @ Mix, Pour, Shine
  context: epoxy resin, molds and pigments for crafts
  departments: [crafts]
  kinds:
    - {kind: epoxy resin / casting resin / clear resin / art resin / craft resin, not: [marine, boat, fiberglass, floor, garage, 3d, printer, repair, dental, laminating]}
    - {kind: uv resin, not: [3d, printer, printing, fly, windshield, dental]}
    - {kind: resin mold / resin mould / silicone mold / casting mold / coaster mold, not: [cake, fondant, chocolate, soap, candle, candy, ice, baking, gummy, muffin, cookie, concrete]}
    - {kind: mica powder / pigment powder, not: [nail, concrete, cement, food, tattoo]}
    - resin pigment / resin dye
    - alcohol ink
    - resin mixing cup / epoxy mixing cup
    - resin stir stick / epoxy mixing stick / resin mixer
    - {kind: resin curing lamp / resin uv light / resin uv lamp, not: [3d, printer, dental]}
    - {kind: chunky glitter / fine glitter / glitter powder / craft glitter, not: [edible, spray, lip]}
    - {kind: pressed flower / dried flower, not: [bouquet, pampas, wreath, tea, confetti, framed, sticker]}
    - {kind: foil flake / gold leaf, not: [edible, garland, artificial]}
    - silicone craft mat
    - open bezel / bezel tray / pendant tray
    - resin kit
    - {kind: resin keychain blank / resin keychain ring, not: [sublimation, leather]}
    - pin vise / resin hand drill
    - {kind: disposable plastic pipette / resin dropper, not: [serological, sterile, cupcake]}
    - resin polish
    - screw eye pin
- title: Printing Custom Shirts @ Wear Your Own Design
  context: heat transfer, screen printing and fabric decorating
  departments: [crafts, office]
  kinds:
    - {kind: heat press, not: [mug, tumbler, cap, hat, rosin, pen]}
    - heat transfer vinyl / iron on vinyl / htv
    - {kind: vinyl cutting machine / vinyl cutter, not: [flooring, plank, siding, tile]}
    - {kind: weeding tool, not: [garden, weeder, lawn, root]}
    - sublimation paper
    - sublimation ink
    - {kind: heat transfer paper / transfer paper / iron on transfer, not: [graphite, carbon, tattoo, embroidery, waterslide, ceramic, nail, tracing]}
    - {kind: heat resistant tape, not: [exhaust, duct, harness, electrical, foil]}
    - screen printing ink
    - screen printing frame / screen printing kit
    - screen printing squeegee
    - {kind: fabric paint / textile paint / puffy paint, not: [upholstery, carpet, automotive, outdoor]}
    - {kind: fabric marker / fabric pen, not: [erasable, soluble, disappearing, vanishing, tailor, chalk, quilting, laundry]}
    - tie dye kit / tie dye powder
    - t shirt ruler
    - blank t shirt / sublimation shirt
    - iron on letter
    - {kind: iron on patch / iron on applique, not: [repair, mending, knee, elbow]}
    - hotfix rhinestone / rhinestone transfer
    - fabric dye
    - {kind: teflon sheet / ptfe sheet, not: [oven, grill, dehydrator, gasket]}
    - {kind: fabric stencil, not: [wall, floor, tile]}
    - screen printing mesh
- title: Working With Leather @ Cut, Punch, Stitch
  context: leathercraft hides, tools and hardware
  departments: [crafts, tools]
  kinds:
    - {kind: tooling leather / vegetable tanned leather / leather scrap / leather hide / cowhide leather / leather sheet / veg tan leather, not: [faux, pu, synthetic, vinyl, rug, adhesive]}
    - waxed thread / artificial sinew
    - {kind: stitching awl / sewing awl / awl, not: [bookbinding, beading, tire]}
    - leather hole punch / leather punch / hollow punch
    - pricking iron / stitching chisel
    - edge beveler
    - leather burnisher / edge slicker
    - {kind: leather dye, not: [car, seat, furniture, sofa, spray]}
    - leather rivet / double cap rivet
    - {kind: snap fastener / snap setter, not: [plastic, marine, boat, sew on]}
    - leather stamp
    - stitching pony
    - {kind: leather needle, not: [machine, schmetz]}
    - skiving knife / leather skiver
    - stitching groover
    - {kind: leather lace / leather cord, not: [shoe, boot, necklace, faux, glove]}
    - concho
    - {kind: roller buckle / center bar buckle / heel bar buckle / leathercraft buckle, not: [seat, watch]}
    - leather strap blank / belt blank / leather strip
    - {kind: grommet kit / eyelet setter, not: [tarp, curtain, rubber, desk, firewall]}
    - swivel knife
    - leather glue / leather cement
    - rawhide mallet / poly mallet
    - {kind: chicago screw, not: [plastic, album]}
- title: Building Scale Models @ Big Detail, Tiny Parts
  context: model kits, miniature paints and hobby tools
  departments: [crafts, toys, tools]
  kinds:
    - {kind: model kit / plastic model / model building kit, not: [anatomy, molecular, anatomical, chemistry, atom, dna, solar, skeleton]}
    - {kind: model paint / miniature paint / model color / hobby enamel paint, not: [touch up, nail]}
    - {kind: plastic cement / model glue / model cement, not: [pvc, pipe, roof, dental]}
    - hobby knife / craft knife / precision knife
    - sprue cutter / model nipper
    - {kind: detail paint brush / detail brush / miniature brush, not: [nail, makeup, face, car, detailing]}
    - {kind: airbrush, not: [cake, makeup, nail, tattoo, tanning, tan, foundation, barber]}
    - {kind: sanding stick, not: [nail]}
    - pin vise
    - needle file
    - wet palette
    - {kind: static grass / model tree / model turf, not: [family, anatomy]}
    - unpainted miniature
    - modeling putty / modelling putty
    - {kind: cutting mat, not: [cricut, silhouette, quilting, kitchen, adhesive]}
    - {kind: scale model decal / model waterslide decal, not: [nail, tesla, tumbler]}
    - {kind: airbrush compressor, not: [cake, makeup, nail, tattoo, tanning]}
    - weathering powder / weathering wash
    - styrene sheet
    - balsa wood
    - model masking tape
    - hobby tweezers
    - razor saw
    - model display case
- title: Carving and Whittling @ One Shaving at a Time
  context: wood carving and wood burning hand tools
  departments: [crafts, tools]
  kinds:
    - {kind: whittling knife / wood carving knife / chip carving knife / detail knife, not: [turkey, meat, kitchen, brisket, fork, pumpkin]}
    - {kind: basswood block / wood carving block / basswood carving blank, not: [rubber, linoleum, stamp]}
    - {kind: carving chisel / carving gouge / wood carving tool / wood gouge, not: [lathe, turning, stone, clay, pumpkin, linoleum, fruit]}
    - {kind: hook knife / spoon carving knife, not: [gut, carpet, linoleum, roofing, rescue, hunting]}
    - {kind: leather strop / strop, not: [razor]}
    - {kind: sharpening stone / whetstone, not: [kitchen, chef, chainsaw, skate, scythe, dental]}
    - {kind: cut resistant glove, not: [oyster, butcher, chainmail, chainsaw]}
    - {kind: wood burning kit / pyrography pen / woodburning tool / wood burner, not: [stove, camping, fireplace, pit, heater]}
    - {kind: wood slice, not: [centerpiece, wedding, ornament, coaster]}
    - {kind: carving burr, not: [dental, nail, stone, jade]}
    - {kind: wood rasp / rasp / riffler, not: [foot, hoof, drywall, farrier, zester, nail]}
    - carving mallet
    - spoon blank
    - honing compound
    - wood carving kit / whittling kit
    - {kind: rotary tool, not: [nail, oscillating]}
    - draw knife / drawknife
    - coping saw
    - {kind: carving thumb guard / whittling thumb guard / leather thumb guard, not: [archery, sucking, sewing]}
    - wood burning tip
    - {kind: sandpaper / sanding stick, not: [automotive, drywall, disc, belt, nail]}
- title: Weaving and Macrame @ Knots, Looms and Texture
  context: macrame cord, looms and fiber art materials
  departments: [crafts]
  kinds:
    - {kind: macrame cord / macrame rope / cotton cord / cotton rope, not: [piping, clothesline, sash, bondage, basket]}
    - {kind: weaving loom / loom, not: [knitting, band, bead, rubber, wire, automotive, split, fruit, bracelet]}
    - macrame kit
    - warp thread
    - weaving shuttle
    - weaving comb / tapestry beater
    - {kind: weaving needle, not: [hair, wig]}
    - {kind: wool roving / roving, not: [fiberglass, needle felting]}
    - {kind: wooden dowel / dowel rod / wood dowel, not: [cake, fluted, pin, joinery]}
    - {kind: macrame ring / macrame hoop / wooden ring / metal hoop, not: [earring, toss, napkin, gymnastic, curtain, teething, basketball, embroidery]}
    - {kind: wooden bead / wood bead, not: [garland, hair, prayer, seat]}
    - macrame board
    - {kind: fringe comb / tassel brush, not: [hair, bangs]}
    - {kind: jute twine / jute cord, not: [garden, tomato]}
    - hemp cord
    - {kind: weaving yarn / weaving thread, not: [hair, wig]}
    - drop spindle
    - heddle
    - potholder loop / loom loop
    - {kind: basket reed, not: [diffuser]}
- title: Arranging Flowers @ Bouquets and Wreaths by Hand
  context: floral design and wreath making materials
  departments: [crafts, home, garden]
  kinds:
    - floral foam / florist foam / wet foam brick
    - floral wire / florist wire / stem wire / paddle wire
    - {kind: floral tape / florist tape / stem tape / stem wrap, not: [washi, decorative, duct, packing]}
    - floral scissors / floral snips
    - flower frog / kenzan
    - {kind: flower vase / bud vase / vase, not: [cemetery, grave, wall, floor, dollhouse]}
    - {kind: wreath frame / wreath form / grapevine wreath, not: [picture, photo]}
    - {kind: artificial flower stem / silk flower / artificial flower / artificial rose / faux flower, not: [hair, lei, petal, potted, cemetery, hanging, cake, aquarium]}
    - {kind: dried flower, not: [resin, nail, tea, edible, soap, pressed, confetti]}
    - {kind: eucalyptus stem / greenery stem / artificial greenery, not: [wall, hedge, panel, potted]}
    - bouquet wrapping paper
    - {kind: satin ribbon / wired ribbon, not: [hair, printer, embroidery]}
    - {kind: hot glue gun / glue gun, not: [industrial, dent, hair]}
    - {kind: preserved moss / spanish moss / sheet moss, not: [reptile, aquarium, wall]}
    - thorn stripper
    - {kind: floral pick / berry pick, not: [guitar, cupcake, cocktail, food]}
    - floral water tube
    - flower food / floral preservative
    - {kind: floral pin / corsage pin / greening pin, not: [hair, brooch, enamel, push, bobby, rolling]}
    - bouquet holder
    - {kind: raffia, not: [skirt, hat, yarn, placemat]}
    - floral adhesive
- title: Collecting Coins and Stamps @ Small Treasures, Well Kept
  context: albums and protectors for coin and stamp collectors
  departments: [crafts, toys, office, books]
  kinds:
    - {kind: coin album / coin folder, not: [pressed, souvenir]}
    - {kind: coin capsule / coin holder, not: [car, purse, dispenser, wallet, keychain, changer, pouch, bezel, necklace, battery, aa]}
    - coin flip / coin envelope
    - {kind: stamp album / stamp stockbook / stamp stock book, not: [clear stamp, die]}
    - stamp tongs
    - stamp hinge
    - {kind: magnifying glass / loupe / magnifier, not: [screen, page, sheet, dental, sewing, phone, mirror, reading]}
    - {kind: coin display case, not: [challenge, casino]}
    - {kind: coin tube, not: [wrapper, preformed, sorter]}
    - currency sleeve / banknote album
    - {kind: commemorative coin / collectible coin / uncirculated coin, not: [bitcoin, challenge, tooth, prayer, sobriety, replica, novelty]}
    - coin price guide / stamp catalogue
    - cotton inspection glove
    - coin page / coin pocket page
    - coin proof set / us mint proof set / uncirculated mint set
    - {kind: silver dollar / half dollar, not: [eucalyptus, magic, trick, replica, copy, bezel]}
    - {kind: stamp mount, not: [rubber, cling, wood, foam, acrylic]}
    - glassine envelope
    - {kind: coin storage box, not: [piggy, cash, car, purse]}
    - stamp stock page
- title: Rockhounding Weekend @ Dig, Tumble, Discover
  context: rock collecting, gold panning and metal detecting
  departments: [outdoors, tools, crafts, toys]
  kinds:
    - rock tumbler / rock polisher
    - {kind: tumbler grit / tumbling media, not: [brass, walnut, corn, reloading, steel]}
    - {kind: rock hammer / rock pick / geology hammer, not: [guitar, climbing, drill]}
    - {kind: metal detector, not: [security, wall, stud, wand, scanner, walk through, woodworking, lumber]}
    - {kind: pinpointer / pin pointer, not: [laser]}
    - {kind: gold pan / gold panning kit, not: [cake, baking, frying, cookie, muffin, nonstick, watercolor, pizza, roasting]}
    - gold classifier sieve / gold sifting pan / prospecting classifier
    - {kind: sand scoop, not: [litter, reptile, hamster]}
    - {kind: loupe / hand lens, not: [dental, surgical, camera, viewfinder]}
    - {kind: geode, not: [bookend, coaster, mold, pendant, lamp, dyed]}
    - {kind: rough stone / rough rock / raw crystal, not: [healing, chakra, reiki, pendant, necklace]}
    - {kind: uv flashlight, not: [curing, resin, hvac, sterilizer]}
    - {kind: rock display case / specimen box, not: [insect, butterfly, guitar]}
    - sluice box
    - {kind: rock collection / mineral collection / mineral specimen, not: [cd, hits, makeup]}
    - fossil specimen / fossil kit
    - gemstone dig kit / gem mining kit
    - rock chisel
    - snuffer bottle / gold vial
    - metal detector coil / search coil
    - metal detecting trowel / metal detecting digger / rockhounding tool
    - rock identification guide / mineral guide
