# Model-written starter scenes: arts, crafts and hobbies.
- title: Painting on Canvas @ An Afternoon at the Easel
  context: artist acrylic and oil painting materials
  departments: [crafts, office]
  kinds:
    - acrylic paint / acrylic color / acrylic colour / artist acrylic
    - oil paint / oil colour / oil color
    - {kind: stretched canvas / canvas panel / canvas board / artist canvas / painting canvas, not: [print, wall]}
    - {kind: paint brush / paintbrush / artist brush / filbert brush / acrylic brush / bristle brush, not: [wall, chip, face, nail, hair]}
    - {kind: easel, not: [whiteboard, presentation, erase, plate, flip]}
    - paint palette / mixing palette / artist palette
    - palette knife / painting knife
    - gesso
    - acrylic medium / painting medium / gel medium / pouring medium / oil medium
    - artist varnish / acrylic varnish
    - artist apron / painting smock
    - brush washer / brush basin
    - color wheel / colour wheel
    - canvas pad
    - canvas stretcher bar
    - palette paper / disposable palette
    - linseed oil
    - {kind: brush cleaner / brush soap, not: [makeup]}
    - {kind: brush holder / brush roll, not: [makeup]}
    - paint by number
    - acrylic paper / acrylic pad
- title: Watercolor Afternoons @ Let the Color Flow
  context: watercolor paints, papers and brushes
  departments: [crafts, office]
  kinds:
    - {kind: watercolor paint / watercolour paint / watercolor / watercolour / water color, not: [print, poster, sticker, stamp]}
    - watercolor paper / watercolour paper / watercolor pad / watercolor block
    - watercolor brush / watercolour brush / sable brush / round brush
    - water brush pen / water brush / waterbrush
    - watercolor pencil / watercolour pencil
    - gouache
    - masking fluid
    - watercolor palette / ceramic palette / paint palette
    - watercolor sketchbook / watercolor journal
    - artist tape
    - half pan
    - paint water cup / brush rinse cup
    - tabletop easel / table easel
    - watercolor marker / watercolor pen
    - watercolor crayon
    - {kind: natural sponge / artist sponge, not: [bath]}
    - mop brush / wash brush
    - watercolor postcard / watercolor card
    - waterproof fineliner / pigment liner
    - {kind: brush holder / brush case, not: [makeup]}
- title: Learning to Draw @ Fill a Sketchbook
  context: sketching pencils and drawing paper
  departments: [crafts, office, books]
  kinds:
    - sketchbook / sketch pad / sketch book / drawing pad
    - drawing pencil / sketching pencil / graphite pencil / sketch pencil
    - charcoal pencil / willow charcoal / vine charcoal / compressed charcoal / charcoal stick
    - kneaded eraser / putty rubber / art eraser / gum eraser
    - blending stump / tortillon
    - colored pencil / coloured pencil / color pencil
    - fineliner / pigment liner
    - soft pastel / oil pastel / chalk pastel
    - drawing paper
    - pencil sharpener
    - artist manikin / drawing mannequin / wooden manikin
    - alcohol marker / art marker / sketch marker
    - tracing light pad / tracing light box / light pad
    - drawing book
    - pencil roll / pencil wrap
    - drawing board / sketch board
    - tracing paper
    - bristol pad / bristol board
    - drawing pen / manga pen
    - pastel pencil
    - art portfolio
    - pencil extender
- title: Calligraphy Practice @ Beautiful Letters by Hand
  context: calligraphy and hand lettering pens and inks
  departments: [crafts, office, books]
  kinds:
    - calligraphy pen / calligraphy marker / parallel pen
    - {kind: brush pen / brush marker, not: [water]}
    - dip pen
    - calligraphy nib / pen nib
    - calligraphy ink / india ink / sumi ink / drawing ink
    - nib holder / oblique pen holder / dip pen holder
    - calligraphy paper / calligraphy pad
    - lettering workbook / calligraphy workbook
    - calligraphy brush / sumi brush
    - metallic marker / metallic pen
    - lettering stencil / lettering guide
    - inkwell / ink stone
    - chalk marker
    - fountain pen
    - {kind: parchment paper, not: [baking]}
    - calligraphy kit / calligraphy set
    - gel pen
    - xuan paper / sumi paper / rice paper
    - fountain pen ink / bottled ink
    - pen rest / brush rest
- title: Knit and Crochet Night @ Just One More Row
  context: yarn, needles and hooks for knitting
  departments: [crafts, books]
  kinds:
    - {kind: yarn / knitting wool / skein, not: [floss, embroidery]}
    - knitting needle / circular needle / double pointed needle / interchangeable needle
    - crochet hook
    - stitch marker
    - row counter
    - yarn bowl
    - knitting bag / yarn tote / yarn bag
    - darning needle / yarn needle / tapestry needle
    - blocking mat / blocking board
    - yarn winder / ball winder
    - knitting pattern / crochet pattern / knitting book / crochet book
    - crochet kit / amigurumi kit / knitting kit
    - knitting loom
    - pom pom maker / pompom maker
    - stitch holder
    - crochet thread
    - cable needle
    - point protector
    - needle gauge / knitting gauge
    - knitting needle case / crochet hook case
    - safety eye
    - fiberfill / polyester stuffing
    - yarn swift
- title: Sewing Your Own Clothes @ Made to Measure
  context: sewing machines, dressmaking fabric and notions
  departments: [crafts]
  kinds:
    - sewing machine
    - sewing thread / polyester thread / all purpose thread / serger thread
    - fabric scissors / dressmaking shears / sewing scissors / tailor scissors / dressmaker shears
    - sewing pattern
    - dress fabric / apparel fabric / linen fabric / cotton fabric / knit fabric / satin fabric / chiffon fabric / jersey fabric
    - sewing pin / dressmaker pin / straight pin
    - tailor chalk / fabric marking pen
    - seam ripper
    - bobbin
    - {kind: zipper, not: [bag, pouch, pull]}
    - sewing button / shank button / hole button
    - sewing elastic / knit elastic / braided elastic
    - dress form
    - serger / overlocker
    - sewing tape measure / tailor tape measure
    - fusible interfacing / interfacing
    - sewing machine needle
    - presser foot
    - hand sewing needle
    - pin cushion / pincushion
    - bias tape / hem tape
    - hook eye / sew on snap
    - lace trim
    - pinking shears
    - sewing kit / sewing box / sewing basket
    - tracing wheel
- title: The Quilting Bee @ Pieced With Love
  context: quilting fabric, rulers and cutting tools
  departments: [crafts, books]
  kinds:
    - fat quarter / quilting fabric / cotton fabric / quilt fabric / fabric bundle
    - rotary cutter
    - cutting mat / self healing mat
    - quilting ruler / patchwork ruler / quilter ruler / acrylic ruler / square ruler
    - {kind: quilt batting / wadding / batting, not: [glove, helmet]}
    - quilting thread / cotton thread
    - quilting template / quilting stencil / quilt template / quilt stencil
    - quilting clip / sewing clip
    - pressing mat
    - walking foot / quilting foot
    - jelly roll / charm pack
    - quilt pattern / quilting book
    - rotary blade
    - quilting pin / basting pin
    - bias tape / quilt binding
    - quilting needle
    - quilting hoop / quilting frame
    - fusible web
    - fabric marking pen / marking pencil
    - seam ripper
    - mini iron / craft iron
    - quilt kit
    - quilting glove
- title: Slow Stitching @ Hoop, Needle and Thread
  context: hand embroidery and cross stitch materials
  departments: [crafts]
  kinds:
    - {kind: embroidery floss / embroidery thread / floss / stranded cotton, not: [dental]}
    - embroidery hoop
    - embroidery kit / crewel kit
    - cross stitch kit / counted cross stitch / stamped cross stitch
    - aida cloth / cross stitch fabric / aida / evenweave
    - embroidery needle / tapestry needle / cross stitch needle / chenille needle
    - embroidery scissors / thread snips
    - needle threader
    - thimble
    - floss bobbin / floss organizer
    - punch needle
    - needle minder
    - water soluble pen / water soluble marker
    - embroidery stand / scroll frame
    - needlepoint kit
    - cross stitch pattern / embroidery pattern / cross stitch chart
    - pearl cotton / perle cotton
    - plastic canvas / needlepoint canvas
    - embroidery stabilizer
    - transfer pencil / embroidery transfer paper
    - needle case
- title: Scrapbooking Memories @ Pages Worth Keeping
  context: scrapbook albums, papers and embellishments
  departments: [crafts, office]
  kinds:
    - scrapbook / scrapbook album / memory album / post bound album
    - scrapbook paper / patterned paper / paper pad / scrapbooking paper / designer paper
    - washi tape
    - scrapbook sticker / journaling sticker / dimensional sticker / cardstock sticker / scrapbooking sticker
    - photo corner
    - tape runner / adhesive roller
    - paper trimmer
    - craft punch / corner rounder / paper punch / border punch
    - ephemera
    - scrapbook embellishment / embellishment
    - alphabet sticker / letter sticker
    - decorative edge scissors
    - scrapbook page protector / page protector / album refill
    - glue dot
    - cardstock / card stock
    - {kind: die cut / chipboard shape, not: [machine]}
    - {kind: brad, not: [nail, nailer]}
    - paper flower
    - clear stamp / rubber stamp
    - adhesive rhinestone / adhesive pearl / enamel dot
    - rub on transfer
    - journaling card
    - scrapbook kit / page kit
- title: Making Greeting Cards @ Stamped and Sent With Love
  context: card making stamps, dies and cardstock
  departments: [crafts, office]
  kinds:
    - card blank / blank greeting card / blank card
    - cardstock / card stock
    - {kind: clear stamp / sentiment stamp / rubber stamp / cling stamp / wood mounted stamp, not: [date, address, inking, notary]}
    - ink pad / stamp pad / inkpad
    - cutting die / die set / craft die / metal die
    - die cutting machine
    - embossing folder
    - embossing powder
    - embossing heat tool / embossing gun
    - acrylic stamp block / stamping platform / acrylic block
    - scoring board
    - bone folder
    - foam adhesive square / foam dot
    - ink blending brush / blending tool
    - quilling paper
    - card making kit
    - a2 envelope / a7 envelope / invitation envelope
    - double sided tape / tape runner
    - glitter glue
    - vellum paper
    - stamp cleaner
    - craft stencil / layering stencil
    - {kind: reinker / ink refill, not: [printer, pen]}
- title: Making Your Own Jewelry @ Bead by Bead
  context: beads, findings and tools for jewelry making
  departments: [crafts]
  kinds:
    - seed bead / glass bead
    - gemstone bead / stone bead / round bead / pearl bead
    - jewelry pliers / round nose pliers / chain nose pliers / crimping pliers
    - beading wire / jewelry wire / jewellery wire / memory wire / craft wire
    - jump ring
    - {kind: lobster clasp / toggle clasp / clasp / magnetic clasp, not: [envelope, purse]}
    - earring hook / ear wire / earring finding / earwire
    - bracelet elastic cord / stretch beading cord / elastic cord / stretch cord / beading thread
    - {kind: charm, not: [pack, square, fabric]}
    - spacer bead
    - crimp bead
    - bead board / bead mat
    - beading needle
    - bead organizer
    - ring mandrel
    - head pin / headpin / eye pin
    - bead cap
    - jewelry chain / cable chain
    - cabochon
    - pendant bail / pinch bail
    - crystal bead / bicone bead
    - acrylic bead / pony bead / letter bead
    - leather cord
    - cord end / ribbon end
    - jewelry making kit / bead kit
- title: At the Pottery Wheel @ Get Your Hands Muddy
  context: pottery clay and sculpting tools
  departments: [crafts]
  kinds:
    - pottery wheel
    - pottery clay / stoneware clay / air dry clay / modeling clay / modelling clay / earthenware clay / sculpting clay
    - pottery tool / clay sculpting tool / clay tool / sculpting tool / modeling tool
    - {kind: pottery glaze / ceramic glaze / underglaze / glaze, not: [paper, pen, furniture, donut]}
    - banding wheel
    - clay cutter
    - pottery rib
    - pottery sponge
    - pottery apron
    - clay roller / clay rolling pin
    - clay stamp
    - pottery bat
    - {kind: kiln, not: [dried]}
    - clay extruder
    - pottery trimming tool / loop tool / ribbon tool
    - needle tool / potter needle
    - glaze brush / hake brush
    - ceramic bisque
    - pyrometric cone / kiln stilt
    - pottery caliper
    - clay texture mat
- title: Pouring Candles and Soap @ Small Batch, Lovely Scent
  context: candle and soap making ingredients and molds
  departments: [crafts]
  kinds:
    - soy wax / beeswax pellet / paraffin wax / candle wax / wax flake / gel wax / beeswax
    - {kind: candle wick / wick, not: [lamp, torch, solder]}
    - fragrance oil / candle scent / soap fragrance
    - candle mold / candle mould
    - {kind: empty candle jar / empty candle tin / candle tin / candle jar, not: [scented]}
    - pouring pot / wax melting pot / pouring pitcher / melting pot
    - candle dye
    - wick holder / wick sticker
    - soap base / melt pour soap
    - soap mold / soap mould
    - soap colorant / soap dye / soap color
    - soap cutter
    - candle making kit
    - soap making kit
    - bath bomb mold
    - {kind: essential oil, not: [diffuser]}
    - candle thermometer / wax thermometer
    - candle label / soap label
    - soap stamp
    - {kind: shea butter, not: [lotion, cream]}
    - dried lavender / dried rose petal
    - mica powder
- title: Creating Resin Art @ Mix, Pour, Shine
  context: epoxy resin, molds and pigments for crafts
  departments: [crafts]
  kinds:
    - epoxy resin / casting resin / clear resin / art resin / craft resin
    - uv resin
    - {kind: resin mold / resin mould / silicone mold / casting mold / coaster mold, not: [cake, fondant, chocolate, soap, candle, candy]}
    - mica powder / pigment powder
    - resin pigment / resin dye
    - alcohol ink
    - mixing cup
    - stir stick / resin mixer
    - uv curing lamp / resin uv light
    - chunky glitter / fine glitter / glitter powder / craft glitter
    - pressed flower / dried flower
    - foil flake / gold leaf
    - silicone craft mat
    - open bezel / bezel tray / pendant tray
    - resin kit
    - keychain blank / key ring
    - pin vise / hand drill
    - pipette / dropper
    - resin polish
    - screw eye pin
- title: Printing Custom Shirts @ Wear Your Own Design
  context: heat transfer, screen printing and fabric decorating
  departments: [crafts, office]
  kinds:
    - heat press
    - heat transfer vinyl / iron on vinyl / htv
    - vinyl cutting machine / vinyl cutter
    - weeding tool
    - sublimation paper
    - sublimation ink
    - {kind: heat transfer paper / transfer paper / iron on transfer, not: [graphite, carbon]}
    - heat resistant tape
    - screen printing ink
    - screen printing frame / screen printing kit
    - screen printing squeegee
    - fabric paint / textile paint / puffy paint
    - {kind: fabric marker / fabric pen, not: [erasable, soluble, disappearing]}
    - tie dye kit / tie dye
    - t shirt ruler
    - blank t shirt / sublimation shirt
    - iron on letter
    - iron on patch / iron on applique
    - hotfix rhinestone / rhinestone transfer
    - fabric dye
    - teflon sheet / ptfe sheet
    - fabric stencil
    - screen printing mesh
- title: Working With Leather @ Cut, Punch, Stitch
  context: leathercraft hides, tools and hardware
  departments: [crafts, tools]
  kinds:
    - tooling leather / vegetable tanned leather / leather scrap / leather hide / cowhide leather / leather sheet / veg tan leather
    - waxed thread / artificial sinew
    - stitching awl / sewing awl / awl
    - leather hole punch / leather punch / hollow punch
    - pricking iron / stitching chisel
    - edge beveler
    - leather burnisher / edge slicker
    - leather dye
    - leather rivet / double cap rivet
    - snap fastener / snap setter
    - leather stamp
    - stitching pony
    - leather needle
    - skiving knife / leather skiver
    - stitching groover
    - leather lace / leather cord
    - concho
    - belt buckle / roller buckle
    - leather strap blank / belt blank / leather strip
    - grommet kit / eyelet setter
    - swivel knife
    - leather glue / leather cement
    - rawhide mallet / poly mallet
    - chicago screw
- title: Building Scale Models @ Big Detail, Tiny Parts
  context: model kits, miniature paints and hobby tools
  departments: [crafts, toys, tools]
  kinds:
    - {kind: model kit / plastic model / model building kit, not: [anatomy, molecular, anatomical]}
    - model paint / miniature paint / model color / hobby paint / enamel paint
    - plastic cement / model glue / model cement
    - hobby knife / craft knife / precision knife
    - sprue cutter / model nipper
    - detail paint brush / detail brush / miniature brush
    - {kind: airbrush, not: [cake, makeup, nail, tattoo]}
    - sanding stick
    - pin vise
    - needle file
    - wet palette
    - static grass / model tree / model turf
    - unpainted miniature
    - modeling putty / modelling putty
    - cutting mat
    - model decal / waterslide decal
    - airbrush compressor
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
    - whittling knife / wood carving knife / chip carving knife / detail knife
    - basswood block / carving block / basswood
    - carving chisel / carving gouge / wood carving tool / wood gouge
    - hook knife / spoon carving knife
    - {kind: leather strop / strop, not: [razor]}
    - sharpening stone / whetstone
    - cut resistant glove
    - {kind: wood burning kit / pyrography pen / woodburning tool / wood burner, not: [stove]}
    - wood slice
    - carving burr
    - {kind: wood rasp / rasp / riffler, not: [foot, hoof]}
    - carving mallet
    - spoon blank
    - honing compound
    - wood carving kit / whittling kit
    - rotary tool
    - draw knife / drawknife
    - coping saw
    - thumb guard
    - wood burning tip
    - unfinished wood plaque
    - sandpaper / sanding stick
- title: Weaving and Macrame @ Knots, Looms and Texture
  context: macrame cord, looms and fiber art materials
  departments: [crafts]
  kinds:
    - macrame cord / macrame rope / cotton cord / cotton rope
    - {kind: weaving loom / loom, not: [knitting, band, bead, rubber, wire]}
    - macrame kit
    - warp thread
    - weaving shuttle
    - weaving comb / tapestry beater
    - weaving needle
    - wool roving / roving
    - wooden dowel / dowel rod / wood dowel
    - {kind: macrame ring / macrame hoop / wooden ring / metal hoop, not: [earring]}
    - wooden bead / wood bead
    - macrame board
    - fringe comb / tassel brush
    - jute twine / jute cord
    - hemp cord
    - weaving yarn / cotton yarn
    - drop spindle
    - heddle
    - potholder loop / loom loop
    - basket reed
- title: Arranging Flowers @ Bouquets and Wreaths by Hand
  context: floral design and wreath making materials
  departments: [crafts, home, garden]
  kinds:
    - floral foam / wet foam / foam brick
    - floral wire / florist wire / stem wire / paddle wire
    - floral tape / florist tape / stem tape / stem wrap
    - floral scissors / floral snips
    - flower frog / kenzan
    - flower vase / bud vase / vase
    - wreath frame / wreath form / grapevine wreath
    - artificial flower stem / silk flower / artificial flower / artificial rose / faux flower
    - dried flower
    - eucalyptus stem / greenery stem / artificial greenery
    - bouquet wrapping paper
    - satin ribbon / wired ribbon
    - hot glue gun / glue gun
    - preserved moss / spanish moss / sheet moss
    - thorn stripper
    - floral pick / berry pick
    - floral water tube
    - flower food / floral preservative
    - vase filler
    - floral pin / corsage pin / greening pin
    - bouquet holder
    - raffia
    - floral adhesive
- title: Collecting Coins and Stamps @ Small Treasures, Well Kept
  context: albums and protectors for coin and stamp collectors
  departments: [crafts, toys, office, books]
  kinds:
    - coin album / coin folder
    - {kind: coin capsule / coin holder, not: [car, purse, dispenser, wallet]}
    - coin flip / coin envelope
    - stamp album / stamp stockbook / stamp stock book
    - stamp tongs
    - stamp hinge
    - magnifying glass / loupe / magnifier
    - coin display case
    - coin tube
    - currency sleeve / banknote album
    - commemorative coin / collectible coin / uncirculated coin
    - coin price guide / stamp catalogue
    - cotton inspection glove
    - coin page / coin pocket page
    - proof set / mint set
    - silver dollar / half dollar
    - stamp mount
    - glassine envelope
    - coin storage box
    - stamp stock page
- title: Rockhounding Weekend @ Dig, Tumble, Discover
  context: rock collecting, gold panning and metal detecting
  departments: [outdoors, tools, crafts, toys]
  kinds:
    - rock tumbler / rock polisher
    - tumbler grit / tumbling media
    - rock hammer / rock pick / geology hammer
    - {kind: metal detector, not: [security, wall, stud, wand]}
    - pinpointer / pin pointer
    - {kind: gold pan / gold panning kit, not: [cake, baking]}
    - classifier sieve / sifting pan
    - sand scoop
    - loupe / hand lens
    - geode
    - rough stone / rough rock / raw crystal
    - uv flashlight
    - rock display case / specimen box
    - sluice box
    - rock collection / mineral collection / mineral specimen
    - fossil specimen / fossil kit
    - gemstone dig kit / gem mining kit
    - rock chisel
    - snuffer bottle / gold vial
    - metal detector coil / search coil
    - digging trowel / digging tool
    - rock identification guide / mineral guide
