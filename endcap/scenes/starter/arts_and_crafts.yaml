# Model-written starter scenes: arts, crafts and hobbies.
- title: Painting on Canvas @ An Afternoon at the Easel
  context: artist acrylic and oil painting materials
  departments: [crafts, office]
  kinds:
    - acrylic paint
    - oil paint / oil colour
    - stretched canvas / canvas panel
    - {kind: paint brush / paintbrush, not: [wall, chip, face, nail]}
    - {kind: easel, not: [whiteboard, presentation, erase, plate, flip]}
    - paint palette / mixing palette
    - palette knife / painting knife
    - gesso
    - acrylic medium / painting medium
    - artist varnish / acrylic varnish
    - artist apron / painting smock
    - brush washer / brush basin
    - color wheel / colour wheel
    - canvas pad
- title: Watercolor Afternoons @ Let the Color Flow
  context: watercolor paints, papers and brushes
  departments: [crafts, office]
  kinds:
    - watercolor paint / watercolour paint
    - watercolor paper / watercolour paper / watercolor pad
    - watercolor brush / watercolour brush
    - water brush pen
    - watercolor pencil / watercolour pencil
    - gouache
    - masking fluid
    - watercolor palette / ceramic palette
    - watercolor sketchbook / watercolor journal
    - artist tape
    - half pan
    - paint water cup / brush rinse cup
    - tabletop easel
- title: Learning to Draw @ Fill a Sketchbook
  context: sketching pencils and drawing paper
  departments: [crafts, office, books]
  kinds:
    - sketchbook / sketch pad
    - drawing pencil / sketching pencil / graphite pencil
    - charcoal pencil / willow charcoal
    - kneaded eraser / putty rubber
    - blending stump / tortillon
    - colored pencil / coloured pencil
    - fineliner
    - soft pastel / oil pastel
    - drawing paper
    - pencil sharpener
    - artist manikin / drawing mannequin
    - alcohol marker / art marker
    - tracing light pad / tracing light box
    - drawing book
    - pencil roll / pencil wrap
- title: Calligraphy Practice @ Beautiful Letters by Hand
  context: calligraphy and hand lettering pens and inks
  departments: [crafts, office, books]
  kinds:
    - calligraphy pen
    - brush pen
    - dip pen
    - calligraphy nib
    - calligraphy ink / india ink / sumi ink
    - nib holder / oblique pen holder
    - calligraphy paper / calligraphy pad
    - lettering workbook / calligraphy workbook
    - calligraphy brush
    - metallic marker
    - lettering stencil / lettering guide
    - inkwell / ink stone
    - chalk marker
- title: Knit and Crochet Night @ Just One More Row
  context: yarn, needles and hooks for knitting
  departments: [crafts, books]
  kinds:
    - yarn / knitting wool
    - knitting needle
    - crochet hook
    - stitch marker
    - row counter
    - yarn bowl
    - knitting bag / yarn tote
    - darning needle / yarn needle
    - blocking mat / blocking board
    - yarn winder / ball winder
    - knitting pattern / crochet pattern
    - crochet kit / amigurumi kit
    - knitting loom
    - pom pom maker
    - stitch holder
- title: Sewing Your Own Clothes @ Made to Measure
  context: sewing machines, dressmaking fabric and notions
  departments: [crafts]
  kinds:
    - sewing machine
    - sewing thread
    - fabric scissors / dressmaking shears
    - sewing pattern
    - dress fabric / apparel fabric / linen fabric
    - sewing pin / dressmaker pin
    - tailor chalk / fabric marking pen
    - seam ripper
    - bobbin
    - {kind: zipper, not: [bag, pouch, pull]}
    - sewing button
    - sewing elastic
    - dress form
    - serger / overlocker
    - sewing tape measure
    - fusible interfacing
- title: The Quilting Bee @ Pieced With Love
  context: quilting fabric, rulers and cutting tools
  departments: [crafts, books]
  kinds:
    - fat quarter / quilting fabric
    - rotary cutter
    - cutting mat
    - quilting ruler / patchwork ruler
    - quilt batting / wadding
    - quilting thread
    - quilting template / quilting stencil
    - quilting clip / sewing clip
    - pressing mat
    - walking foot / quilting foot
    - jelly roll / charm pack
    - quilt pattern
    - rotary blade
    - quilting pin / basting pin
    - bias tape / quilt binding
- title: Slow Stitching @ Hoop, Needle and Thread
  context: hand embroidery and cross stitch materials
  departments: [crafts]
  kinds:
    - embroidery floss / embroidery thread
    - embroidery hoop
    - embroidery kit
    - cross stitch kit
    - aida cloth / cross stitch fabric
    - embroidery needle / tapestry needle
    - embroidery scissors / thread snips
    - needle threader
    - thimble
    - floss bobbin / floss organizer
    - punch needle
    - needle minder
    - water soluble pen
    - embroidery stand
    - needlepoint kit
- title: Scrapbooking Memories @ Pages Worth Keeping
  context: scrapbook albums, papers and embellishments
  departments: [crafts, office]
  kinds:
    - scrapbook / scrapbook album
    - scrapbook paper / patterned paper
    - washi tape
    - scrapbook sticker / journaling sticker
    - photo corner
    - tape runner / adhesive roller
    - paper trimmer
    - craft punch / corner rounder
    - ephemera
    - scrapbook embellishment
    - alphabet sticker
    - decorative edge scissors
    - scrapbook page protector
    - glue dot
- title: Making Greeting Cards @ Stamped and Sent With Love
  context: card making stamps, dies and cardstock
  departments: [crafts, office]
  kinds:
    - card blank / blank greeting card
    - cardstock / card stock
    - clear stamp / sentiment stamp
    - ink pad / stamp pad
    - cutting die
    - die cutting machine
    - embossing folder
    - embossing powder
    - embossing heat tool
    - acrylic stamp block / stamping platform
    - scoring board
    - bone folder
    - foam adhesive square / foam dot
    - ink blending brush
    - quilling paper
- title: Making Your Own Jewelry @ Bead by Bead
  context: beads, findings and tools for jewelry making
  departments: [crafts]
  kinds:
    - seed bead / glass bead
    - gemstone bead / stone bead
    - jewelry pliers / round nose pliers
    - beading wire / jewelry wire / jewellery wire
    - jump ring
    - lobster clasp / toggle clasp
    - earring hook / ear wire
    - bracelet elastic cord / stretch beading cord
    - charm
    - spacer bead
    - crimp bead
    - bead board / bead mat
    - beading needle
    - bead organizer
    - ring mandrel
- title: At the Pottery Wheel @ Get Your Hands Muddy
  context: pottery clay and sculpting tools
  departments: [crafts]
  kinds:
    - pottery wheel
    - pottery clay / stoneware clay / air dry clay
    - pottery tool / clay sculpting tool
    - pottery glaze / ceramic glaze / underglaze
    - banding wheel
    - clay cutter
    - pottery rib
    - pottery sponge
    - pottery apron
    - clay roller / clay rolling pin
    - clay stamp
    - pottery bat
    - kiln
    - clay extruder
- title: Pouring Candles and Soap @ Small Batch, Lovely Scent
  context: candle and soap making ingredients and molds
  departments: [crafts]
  kinds:
    - soy wax / beeswax pellet / paraffin wax
    - candle wick
    - fragrance oil
    - candle mold / candle mould
    - empty candle jar / empty candle tin
    - pouring pot / wax melting pot
    - candle dye
    - wick holder / wick sticker
    - soap base
    - soap mold / soap mould
    - soap colorant / soap dye
    - soap cutter
    - candle making kit
    - soap making kit
    - bath bomb mold
- title: Creating Resin Art @ Mix, Pour, Shine
  context: epoxy resin, molds and pigments for crafts
  departments: [crafts]
  kinds:
    - epoxy resin / casting resin
    - uv resin
    - resin mold / resin mould
    - mica powder
    - resin pigment / resin dye
    - alcohol ink
    - mixing cup
    - stir stick / resin mixer
    - uv curing lamp / resin uv light
    - chunky glitter / fine glitter
    - pressed flower
    - foil flake
    - silicone craft mat
    - open bezel
- title: Printing Custom Shirts @ Wear Your Own Design
  context: heat transfer, screen printing and fabric decorating
  departments: [crafts, office]
  kinds:
    - heat press
    - heat transfer vinyl / iron on vinyl
    - vinyl cutting machine / vinyl cutter
    - weeding tool
    - sublimation paper
    - sublimation ink
    - heat transfer paper
    - heat resistant tape
    - screen printing ink
    - screen printing frame / screen printing kit
    - screen printing squeegee
    - fabric paint
    - fabric marker
    - tie dye kit
    - t shirt ruler
- title: Working With Leather @ Cut, Punch, Stitch
  context: leathercraft hides, tools and hardware
  departments: [crafts, tools]
  kinds:
    - tooling leather / vegetable tanned leather / leather scrap
    - waxed thread
    - stitching awl / sewing awl
    - leather hole punch
    - pricking iron / stitching chisel
    - edge beveler
    - leather burnisher / edge slicker
    - leather dye
    - leather rivet
    - snap fastener
    - leather stamp
    - stitching pony
    - leather needle
    - skiving knife / leather skiver
    - stitching groover
- title: Building Scale Models @ Big Detail, Tiny Parts
  context: model kits, miniature paints and hobby tools
  departments: [crafts, toys, tools]
  kinds:
    - {kind: model kit, not: [anatomy, molecular]}
    - model paint / miniature paint
    - plastic cement / model glue
    - hobby knife / craft knife
    - sprue cutter / model nipper
    - detail paint brush
    - {kind: airbrush, not: [cake, makeup, nail, tattoo]}
    - sanding stick
    - pin vise
    - needle file
    - wet palette
    - static grass / model tree
    - unpainted miniature
    - modeling putty / modelling putty
    - cutting mat
- title: Carving and Whittling @ One Shaving at a Time
  context: wood carving and wood burning hand tools
  departments: [crafts, tools]
  kinds:
    - whittling knife / wood carving knife
    - basswood block / carving block
    - carving chisel / carving gouge
    - hook knife / spoon carving knife
    - leather strop
    - sharpening stone / whetstone
    - cut resistant glove
    - wood burning kit / pyrography pen
    - wood slice
    - carving burr
    - wood rasp
    - carving mallet
    - spoon blank
    - honing compound
- title: Weaving and Macrame @ Knots, Looms and Texture
  context: macrame cord, looms and fiber art materials
  departments: [crafts]
  kinds:
    - macrame cord / macrame rope
    - weaving loom
    - macrame kit
    - warp thread
    - weaving shuttle
    - weaving comb / tapestry beater
    - weaving needle
    - wool roving
    - wooden dowel
    - macrame ring / macrame hoop
    - wooden bead
    - macrame board
    - fringe comb / tassel brush
- title: Arranging Flowers @ Bouquets and Wreaths by Hand
  context: floral design and wreath making materials
  departments: [crafts, home, garden]
  kinds:
    - floral foam
    - floral wire / florist wire
    - floral tape / florist tape
    - floral scissors / floral snips
    - flower frog / kenzan
    - flower vase / bud vase
    - wreath frame / wreath form / grapevine wreath
    - artificial flower stem / silk flower
    - dried flower
    - eucalyptus stem / greenery stem
    - bouquet wrapping paper
    - satin ribbon / wired ribbon
    - hot glue gun
    - preserved moss
    - thorn stripper
- title: Collecting Coins and Stamps @ Small Treasures, Well Kept
  context: albums and protectors for coin and stamp collectors
  departments: [crafts, toys, office, books]
  kinds:
    - coin album / coin folder
    - coin capsule
    - coin flip
    - stamp album / stamp stockbook
    - stamp tongs
    - stamp hinge
    - magnifying glass / loupe
    - coin display case
    - coin tube
    - currency sleeve / banknote album
    - commemorative coin / collectible coin
    - coin price guide / stamp catalogue
    - cotton inspection glove
- title: Rockhounding Weekend @ Dig, Tumble, Discover
  context: rock collecting, gold panning and metal detecting
  departments: [outdoors, tools, crafts, toys]
  kinds:
    - rock tumbler
    - tumbler grit / tumbling media
    - rock hammer / rock pick
    - {kind: metal detector, not: [security, wall, stud, wand]}
    - pinpointer
    - gold pan
    - classifier sieve / sifting pan
    - sand scoop
    - loupe / hand lens
    - geode
    - rough stone
    - uv flashlight
    - rock display case / specimen box
    - sluice box
