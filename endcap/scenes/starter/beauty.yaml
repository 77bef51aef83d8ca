# Model-written starter scenes: beauty and grooming routines.
- title: Morning Skin Routine @ Wake Up and Glow
  context: daytime facial skin care
  departments: [beauty]
  kinds:
    - facial cleanser / face wash / face cleanser / foaming cleanser / cleansing foam / cleansing gel / facial wash
    - {kind: face moisturizer / face moisturiser / day cream / facial moisturizer / face cream / facial cream, not: [night]}
    - face sunscreen / facial sunscreen / face sunblock
    - vitamin c serum
    - {kind: toner, not: [hair, blonde, brass]}
    - eye cream / eye gel
    - face mist / facial spray / facial mist / rose water
    - ice roller
    - hyaluronic acid serum
    - lip balm
    - spa headband / skincare headband
    - facial cleansing brush
    - face towel
    - face serum / facial serum
    - face lotion / facial lotion
    - facial essence
    - face primer
    - eye serum / eye roller
    - cotton pad / cotton round
    - under eye patch
- title: Beauty Sleep @ Wind Down Wake Renewed
  context: nighttime skin care and makeup removal
  departments: [beauty]
  kinds:
    - night cream / night moisturizer / retinol cream
    - makeup remover
    - cleansing balm / cleansing oil
    - micellar water
    - retinol serum / night serum / anti aging serum
    - face oil / facial oil
    - eye cream / eye serum
    - lip mask
    - sleeping face mask / overnight face mask / sleeping pack
    - cotton round / cotton pad
    - satin bonnet / silk bonnet / sleep cap / sleep bonnet
    - silk pillowcase / satin pillowcase
    - neck cream
    - wrinkle patch
    - cleansing wipe / facial wipe
    - anti aging cream / anti wrinkle cream
    - sleep mask / silk eye mask
    - heatless curler
    - moisturizing glove
    - cold cream
    - hand cream
- title: At-Home Facial @ Your Own Treatment Room
  context: facial masks treatments and skin tools
  departments: [beauty]
  kinds:
    - sheet mask / facial mask / hydrogel mask
    - clay mask / mud mask / charcoal mask
    - facial steamer / face steamer
    - face scrub / facial exfoliator / facial scrub / face exfoliator
    - jade roller / face roller / facial roller / quartz roller
    - gua sha
    - under eye patch / eye gel pad / under eye mask
    - led face mask
    - mask brush / mask applicator
    - peel pad / facial peel
    - spa headband / makeup headband
    - dermaplaning tool
    - microcurrent device
    - facial sponge / konjac sponge
    - facial cleansing brush
    - skin scrubber
    - ice globe / ice roller
    - peel off mask
    - blackhead remover / pore vacuum
    - face serum / facial serum
    - face massager / facial massager
    - high frequency wand
- title: Clearing Up Breakouts @ Calmer Skin Ahead
  context: acne and blemish skin care
  departments: [beauty, health]
  kinds:
    - pimple patch / acne patch / blemish patch / hydrocolloid patch
    - acne cleanser / acne wash / salicylic acid cleanser
    - acne spot treatment / acne gel / acne cream / acne treatment
    - salicylic acid serum
    - niacinamide serum
    - oil free moisturizer
    - pore strip / nose strip blackhead
    - blackhead remover / comedone extractor / blackhead extractor / pore vacuum
    - blotting paper / blotting sheet / oil absorbing sheet
    - witch hazel toner / acne toner / astringent
    - clay mask
    - acne body spray
    - acne pad
    - drying lotion
    - tea tree oil
    - acne soap / sulfur soap
    - charcoal mask / blackhead mask
    - acne serum / blemish serum
    - benzoyl peroxide wash
    - acne scar cream
    - facial cleansing brush
- title: Five-Minute Face @ Out the Door Fresh
  context: everyday natural face makeup
  departments: [beauty]
  kinds:
    - tinted moisturizer / bb cream / cc cream
    - concealer
    - {kind: mascara, not: [hair]}
    - blush / blusher / cheek tint
    - tinted lip balm / lip tint / lip stain
    - brow gel / eyebrow gel
    - pressed powder / face powder / compact powder
    - makeup sponge / beauty blender / blending sponge / beauty sponge
    - eyelash curler / lash curler
    - eyeshadow stick
    - lip oil
    - compact mirror / pocket mirror
    - blush brush
    - eyebrow pencil / brow pencil
    - lip gloss
    - foundation stick / powder foundation / cushion foundation
    - eye pencil / pencil eyeliner
    - powder brush
    - powder puff
    - nude lipstick
- title: Night Out Glam @ Made Up Till Midnight
  context: evening makeup for eyes lips and face
  departments: [beauty]
  kinds:
    - eyeshadow palette / eye shadow palette / eyeshadow / eye shadow / makeup palette
    - lipstick / lip color
    - {kind: foundation, not: [nail]}
    - eyeliner / eye liner
    - false eyelash / false lash / fake eyelash / mink lash / magnetic eyelash
    - {kind: highlighter, not: [hair]}
    - setting spray
    - contour palette / contour stick
    - face primer / makeup primer
    - lip liner / lip pencil / lipliner
    - lip gloss / lipgloss
    - bronzer
    - makeup brush
    - setting powder / loose powder
    - body shimmer / body glitter
    - {kind: mascara, not: [hair]}
    - blush / blusher
    - concealer
    - lash glue / eyelash glue
    - face gem / face jewel
    - lip plumper
    - makeup sponge
- title: Brow and Lash Bar @ Frame Your Eyes
  context: eyebrow shaping and eyelash care
  departments: [beauty]
  kinds:
    - eyebrow pencil / brow pencil / eyebrow pen / brow pen
    - {kind: tweezers, not: [nail]}
    - brow gel / eyebrow gel
    - lash serum / eyelash serum
    - eyelash curler
    - {kind: mascara, not: [hair]}
    - eyebrow razor / eyebrow trimmer
    - spoolie / eyebrow brush / mascara wand / brow brush / eyelash brush
    - lash lift kit
    - eyebrow stencil
    - brow pomade / brow powder / eyebrow powder / eyebrow pomade
    - lash cluster / eyelash extension / lash extension / individual lash
    - lash glue / eyelash adhesive / eyelash glue / lash adhesive
    - eyebrow tint / brow tint
    - false eyelash / false lash / fake eyelash
    - lash applicator / eyelash applicator
    - lash shampoo / eyelash cleanser
    - eyebrow scissors
    - brow soap / brow wax
    - lash comb / eyelash comb
    - lash primer
    - brow lamination kit
- title: Sun-Kissed Glow @ Golden All Year
  context: self tanning and bronzing body care
  departments: [beauty]
  kinds:
    - self tanner / fake tan / tanning lotion / sunless tanner
    - tanning mitt / tanning glove
    - tanning mousse / tanning foam
    - tanning drop / bronzing drop
    - gradual tan lotion
    - {kind: bronzer / bronzing powder, not: [brush]}
    - shimmer body oil / body shimmer
    - tanning mist / tanning water / tanning spray
    - tan remover / tan eraser
    - exfoliating mitt / exfoliating glove
    - back lotion applicator
    - tan extender
    - bronzer brush / kabuki brush
    - tanning oil
    - after sun lotion / aloe vera gel
    - body scrub
    - tanning towelette / tanning wipe
    - face highlighter / illuminator
    - spray tan solution
    - tanning goggle
- title: Manicure at Home @ Polished to the Tips
  context: nail polish and manicure care
  departments: [beauty]
  kinds:
    - nail polish / nail varnish / nail lacquer
    - nail file / emery board
    - top coat / topcoat
    - base coat
    - cuticle oil
    - nail polish remover
    - cuticle pusher
    - nail buffer / buffing block
    - nail clipper / fingernail clipper / nail cutter
    - cuticle nipper / cuticle trimmer / cuticle cutter
    - hand cream
    - nail strengthener / nail hardener
    - manicure set / manicure kit
    - nail lamp / nail dryer
    - gel polish
    - nail scissors / cuticle scissors
    - nail brush
    - cuticle remover / cuticle cream
    - nail drill
    - nail wipe
    - soak off clip
    - dip powder
    - nail arm rest
- title: Nail Art Studio @ Ten Tiny Canvases
  context: nail art and gel extensions
  departments: [beauty]
  kinds:
    - gel polish
    - nail lamp / nail dryer
    - nail sticker / nail decal / nail wrap / nail polish strip
    - nail art brush / acrylic nail brush
    - nail rhinestone / nail charm / nail gem / nail stud
    - dotting tool
    - nail stamping plate / nail stamper
    - nail glitter
    - chrome nail powder
    - nail tip
    - press on nail / false nail / fake nail
    - nail glue
    - nail drill / electric nail file
    - builder gel / poly gel / nail extension gel
    - nail foil
    - acrylic powder
    - dip powder
    - nail form
    - nail striping tape
    - nail art pen
    - nail primer / nail dehydrator
    - nail practice hand
    - stamping polish
    - nail sequin
- title: Pedicure Day @ Sandal-Ready Feet
  context: pedicure and foot pampering
  departments: [beauty, health]
  kinds:
    - foot spa / foot bath / foot basin
    - foot file / foot rasp
    - pumice stone
    - foot cream / heel balm / foot lotion / foot balm / heel cream
    - foot peel / foot mask
    - foot soak
    - callus remover / callus shaver
    - toenail clipper
    - toe separator
    - foot scrub
    - moisturizing sock / heel sock / spa sock
    - nail polish / nail lacquer
    - pedicure kit / pedicure set
    - nail brush
    - nail file / emery board
    - cuticle oil
    - cuticle pusher / cuticle nipper
    - foot scrubber / foot brush
    - pedicure slipper
    - nail polish remover
    - paraffin bath
- title: A Long Hot Soak @ Let the Day Go
  context: relaxing bath and body pampering
  departments: [beauty, home]
  age: adult
  kinds:
    - bath bomb / bath fizzy
    - bath salt / epsom salt / bath soak
    - bubble bath / foaming bath / bath foam
    - bath oil
    - bath pillow / bathtub pillow
    - bathtub tray / bath caddy tray / bath tray / bathtub caddy
    - body scrub / sugar scrub / salt scrub / body polish
    - body butter
    - aromatherapy candle / scented candle
    - bathrobe / bath robe / spa robe
    - bath brush / body brush
    - bath milk
    - bathtub overflow cover
    - body oil
    - bath gift set / spa gift set
    - loofah / bath sponge
    - bath tea
    - body lotion
    - exfoliating glove
    - hair towel wrap
    - spa slipper
    - bath sheet towel
- title: The Morning Shower @ Lather Rinse Go
  context: daily body wash and shower care
  departments: [beauty, health]
  not: [dog, pet, baby]
  kinds:
    - body wash / shower gel / body cleanser / shower cream
    - {kind: shampoo, not: [dry, carpet, beard, lash, brush]}
    - {kind: conditioner, not: [beard, lip, nail, lash]}
    - bar soap / bath soap / beauty bar
    - loofah / bath pouf / shower puff / bath sponge / shower sponge
    - deodorant / antiperspirant
    - body lotion / body cream / body moisturizer
    - shower cap
    - exfoliating glove
    - back scrubber / body brush / bath brush / body scrubber
    - shower steamer
    - body mist / body spray
    - washcloth
    - body scrub
    - face wash / facial cleanser
    - scalp massager / shampoo brush
    - hair towel / hair turban
    - shaving cream / shave gel
    - body powder
    - shower oil
    - soap saver
- title: Blowout at Home @ Good Hair Every Day
  context: hair dryers and heat styling
  departments: [beauty]
  kinds:
    - hair dryer / blow dryer / hairdryer
    - round brush
    - flat iron / hair straightener / straightening iron
    - curling iron / curling wand / curling tong / hair curler
    - heat protectant / heat protection spray / heat protector
    - hot air brush / dryer brush
    - hair roller / hot roller
    - hairspray / hair spray
    - sectioning clip
    - hair mousse / volumizing mousse / styling mousse
    - hair serum
    - paddle brush
    - dry shampoo
    - heat resistant mat
    - hair crimper / hair waver
    - straightening brush / hot comb
    - hair diffuser
    - vent brush
    - heat resistant glove
    - styling cream / blow dry cream
    - volumizing spray / texturizing spray
    - hair dryer holder
- title: Curly Hair Wash Day @ Love Every Coil
  context: curly and natural hair care
  departments: [beauty]
  kinds:
    - curl cream / curling cream / curl activator / curl custard
    - leave in conditioner
    - curl shampoo / co wash / curly shampoo
    - deep conditioner / hair mask / hair masque
    - hair diffuser
    - wide tooth comb
    - detangling brush / detangler brush
    - curl gel
    - hair towel / hair turban
    - satin bonnet / silk bonnet / hair bonnet
    - hair oil
    - scalp massager / shampoo brush
    - hair mister / hair spray bottle
    - hair pick / afro comb
    - curl mousse / curl foam
    - curl refresher / curl spray
    - sulfate free shampoo
    - flexi rod / perm rod
    - detangler spray / detangling spray
    - processing cap / heat cap
    - hair butter
    - satin pillowcase
- title: Braids and Updos @ Twist Pin and Go
  context: hair ties pins and braiding tools
  departments: [beauty, clothing]
  kinds:
    - bobby pin / hair grip
    - hair tie / hair elastic / ponytail holder
    - claw clip / hair claw / jaw clip / banana clip
    - scrunchie
    - bun maker / hair donut
    - tail comb
    - braiding hair / crochet hair / braid extension
    - edge control / edge gel
    - barrette / hair clip
    - hair stick / hair fork
    - teasing brush
    - braiding gel
    - hair bead / braid cuff
    - ponytail extension / drawstring ponytail
    - hair wax stick
    - hair pin / hairpin
    - hair bow
    - hair ribbon
    - hair net / hairnet
    - hair rubber band
    - braiding tool
    - hairspray / hair spray
    - bun extension / messy bun hairpiece
    - side comb
- title: Coloring Your Hair @ A Fresh New Shade
  context: hair dye and color care
  departments: [beauty]
  kinds:
    - {kind: hair dye / permanent hair color / permanent hair colour / hair color / hair colour / haircolor, not: [extension, wig, shampoo]}
    - tint brush / hair dye brush / hair color brush
    - tint bowl / hair dye bowl
    - root touch up / root concealer / root cover
    - purple shampoo / silver shampoo / toning shampoo
    - color safe shampoo / color protect shampoo / color care shampoo / color treated shampoo
    - color depositing conditioner
    - hair toner
    - highlighting cap
    - hair foil
    - salon cape
    - hair gloss
    - henna hair color
    - sectioning clip
    - hair applicator bottle
    - hair developer / cream developer
    - hair bleach / hair lightener
    - hair chalk
    - hair color remover
    - color safe conditioner / color protect conditioner
    - processing cap
    - hair color spray / hair color wax
    - bond repair treatment
- title: Home Barbershop @ A Sharp Cut Anytime
  context: hair cutting clippers and barber tools
  departments: [beauty, health]
  not: [dog, pet]
  kinds:
    - hair clipper
    - hair cutting scissors / barber shears / hair scissors / hair shears / hairdressing scissors
    - barber cape / haircut cape / salon cape / hair cutting cape
    - thinning shears / thinning scissors
    - clipper guard / guide comb / clipper comb
    - barber comb / cutting comb
    - neck duster
    - {kind: hair trimmer, not: [nose, bikini, pubic, facial]}
    - clipper oil
    - neck strip
    - barber mirror / self cut mirror
    - hair spray bottle
    - {kind: pomade, not: [brow, eyebrow]}
    - hair clay / hair wax / hair paste
    - straight razor / barber razor
    - foil shaver / head shaver
    - clipper blade
    - sectioning clip
    - fade brush / barber brush
    - hair gel / styling gel
    - haircut kit / hair cutting kit
    - barber apron
- title: The Perfect Shave @ Smooth Start to the Day
  context: men's shaving and aftershave care
  departments: [beauty, health]
  gender: male
  kinds:
    - {kind: razor, not: [eyebrow, bikini, dermaplaning]}
    - shaving cream / shaving foam / shave gel / shave cream / shaving gel / shave foam / shave butter
    - aftershave / after shave / post shave balm
    - shaving brush / shave brush
    - razor blade / razor cartridge
    - electric shaver / foil shaver / rotary shaver
    - shaving soap / shave soap
    - pre shave oil / shave oil / shaving oil
    - shaving bowl / shaving mug
    - razor stand / shaving stand
    - alum block / styptic pencil
    - shaving mirror
    - razor bump treatment
    - shaving kit / shaving set
    - shaver head
    - nose hair trimmer
    - razor case
    - razor strop
    - shaving towel / barber towel
    - men face wash
- title: Taming the Beard @ Well Kept Whiskers
  context: beard and mustache grooming
  departments: [beauty, health]
  gender: male
  kinds:
    - beard oil
    - beard trimmer / mustache trimmer / stubble trimmer
    - beard balm / beard butter / beard wax / beard cream
    - beard brush
    - beard comb / mustache comb
    - beard wash / beard shampoo / beard soap
    - mustache wax / moustache wax
    - beard scissors / mustache scissors
    - beard conditioner / beard softener
    - beard shaping tool
    - beard bib / beard apron
    - beard straightener
    - beard dye / beard color
    - nose hair trimmer / nose trimmer
    - beard kit
    - beard growth serum
    - straight razor / shavette
    - beard roller
    - beard pencil / beard filler
    - shave gel / shaving gel
- title: Getting Silky Smooth @ Wax Shave and Soothe
  context: body waxing and hair removal
  departments: [beauty, health]
  kinds:
    - wax strip / waxing strip
    - {kind: wax warmer / wax heater / wax pot, not: [candle, scented, paraffin, fragrance]}
    - wax bead / hard wax / wax bean
    - epilator
    - hair removal cream / depilatory cream
    - bikini trimmer
    - ipl device / laser hair remover / ipl hair removal
    - women razor / women shaver / lady shaver
    - ingrown hair treatment / ingrown hair serum
    - wax applicator / waxing spatula
    - after wax oil
    - facial hair remover
    - sugar wax / sugaring paste
    - exfoliating mitt / exfoliating glove
    - waxing kit
    - shaving cream / shave gel
    - {kind: tweezers, not: [lash, nail]}
    - dermaplaning tool / eyebrow razor
    - body scrub
    - crystal hair eraser
    - pre wax cleanser
- title: A Brighter Smile @ Brush Floss Shine
  context: oral care and teeth whitening
  departments: [health, beauty]
  not: [dog, pet, cat]
  kinds:
    - toothbrush / tooth brush
    - toothpaste
    - dental floss / dental tape
    - mouthwash / mouth rinse
    - water flosser / oral irrigator / water pick
    - whitening strip / whitestrips
    - tongue scraper / tongue cleaner
    - floss pick / dental pick
    - interdental brush
    - teeth whitening kit / teeth whitening light
    - whitening pen
    - toothbrush head
    - toothbrush sanitizer
    - breath spray
    - whitening gel
    - tooth powder / whitening powder
    - toothbrush case / toothbrush cover
    - toothbrush holder
    - plaque remover / dental scaler
    - dental mirror
    - retainer cleaner
    - toothpaste squeezer
