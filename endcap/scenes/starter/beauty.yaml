# Model-written starter scenes: beauty and grooming routines.
- title: Morning Skin Routine @ Wake Up and Glow
  context: daytime facial skin care
  departments: [beauty]
  kinds:
    - facial cleanser / face wash
    - face moisturizer / face moisturiser / day cream
    - face sunscreen / facial sunscreen
    - vitamin c serum
    - {kind: toner, not: [hair, blonde, brass]}
    - eye cream / eye gel
    - face mist / facial spray
    - ice roller
    - hyaluronic acid serum
    - lip balm
    - spa headband / skincare headband
    - facial cleansing brush
    - face towel
- title: Beauty Sleep @ Wind Down Wake Renewed
  context: nighttime skin care and makeup removal
  departments: [beauty]
  kinds:
    - night cream
    - makeup remover
    - cleansing balm / cleansing oil
    - micellar water
    - retinol serum / night serum
    - face oil / facial oil
    - eye cream
    - lip mask
    - sleeping face mask / overnight face mask
    - cotton round / cotton pad
    - satin bonnet / silk bonnet
    - silk pillowcase / satin pillowcase
    - neck cream
    - wrinkle patch
- title: At-Home Facial @ Your Own Treatment Room
  context: facial masks treatments and skin tools
  departments: [beauty]
  kinds:
    - sheet mask
    - clay mask / mud mask
    - facial steamer
    - face scrub / facial exfoliator
    - jade roller / face roller
    - gua sha
    - under eye patch / eye gel pad
    - led face mask
    - mask brush / mask applicator
    - peel pad / facial peel
    - spa headband
    - dermaplaning tool
    - microcurrent device
    - facial sponge / konjac sponge
- title: Clearing Up Breakouts @ Calmer Skin Ahead
  context: acne and blemish skin care
  departments: [beauty, health]
  kinds:
    - pimple patch / acne patch
    - acne cleanser / acne wash
    - acne spot treatment / acne gel
    - salicylic acid serum
    - niacinamide serum
    - oil free moisturizer
    - pore strip / nose strip blackhead
    - blackhead remover / comedone extractor
    - blotting paper / blotting sheet
    - witch hazel toner
    - clay mask
    - acne body spray
    - acne pad
    - drying lotion
- title: Five-Minute Face @ Out the Door Fresh
  context: everyday natural face makeup
  departments: [beauty]
  kinds:
    - tinted moisturizer / bb cream / cc cream
    - concealer
    - {kind: mascara, not: [hair]}
    - blush / blusher
    - tinted lip balm / lip tint
    - brow gel / eyebrow gel
    - pressed powder
    - makeup sponge / beauty blender
    - eyelash curler
    - eyeshadow stick
    - lip oil
    - compact mirror
    - blush brush
- title: Night Out Glam @ Made Up Till Midnight
  context: evening makeup for eyes lips and face
  departments: [beauty]
  kinds:
    - eyeshadow palette / eye shadow palette
    - lipstick
    - {kind: foundation, not: [nail]}
    - eyeliner
    - false eyelash / false lash
    - {kind: highlighter, not: [hair]}
    - setting spray
    - contour palette / contour stick
    - face primer / makeup primer
    - lip liner
    - lip gloss
    - bronzer
    - makeup brush
    - setting powder
    - body shimmer / body glitter
- title: Brow and Lash Bar @ Frame Your Eyes
  context: eyebrow shaping and eyelash care
  departments: [beauty]
  kinds:
    - eyebrow pencil / brow pencil
    - {kind: tweezers, not: [nail]}
    - brow gel / eyebrow gel
    - lash serum / eyelash serum
    - eyelash curler
    - {kind: mascara, not: [hair]}
    - eyebrow razor / eyebrow trimmer
    - spoolie / eyebrow brush
    - lash lift kit
    - eyebrow stencil
    - brow pomade / brow powder
    - lash cluster / eyelash extension
    - lash glue / eyelash adhesive
    - eyebrow tint
- title: Sun-Kissed Glow @ Golden All Year
  context: self tanning and bronzing body care
  departments: [beauty]
  kinds:
    - self tanner / fake tan
    - tanning mitt
    - tanning mousse / tanning foam
    - tanning drop
    - gradual tan lotion
    - {kind: bronzer, not: [brush]}
    - shimmer body oil
    - tanning mist / tanning water
    - tan remover / tan eraser
    - exfoliating mitt / exfoliating glove
    - back lotion applicator
    - tan extender
    - bronzer brush / kabuki brush
- title: Manicure at Home @ Polished to the Tips
  context: nail polish and manicure care
  departments: [beauty]
  kinds:
    - nail polish / nail varnish / nail lacquer
    - nail file / emery board
    - top coat
    - base coat
    - cuticle oil
    - nail polish remover
    - cuticle pusher
    - nail buffer
    - nail clipper
    - cuticle nipper
    - hand cream
    - nail strengthener / nail hardener
    - manicure set
    - nail lamp
- title: Nail Art Studio @ Ten Tiny Canvases
  context: nail art and gel extensions
  departments: [beauty]
  kinds:
    - gel polish
    - nail lamp
    - nail sticker / nail decal
    - nail art brush
    - nail rhinestone / nail charm
    - dotting tool
    - nail stamping plate / nail stamper
    - nail glitter
    - chrome nail powder
    - nail tip
    - press on nail / false nail
    - nail glue
    - nail drill
    - builder gel
    - nail foil
- title: Pedicure Day @ Sandal-Ready Feet
  context: pedicure and foot pampering
  departments: [beauty, health]
  kinds:
    - foot spa / foot bath
    - foot file / foot rasp
    - pumice stone
    - foot cream / heel balm
    - foot peel / foot mask
    - foot soak
    - callus remover
    - toenail clipper
    - toe separator
    - foot scrub
    - moisturizing sock / heel sock
    - nail polish
    - pedicure kit
    - nail brush
- title: A Long Hot Soak @ Let the Day Go
  context: relaxing bath and body pampering
  departments: [beauty, home]
  age: adult
  kinds:
    - bath bomb
    - bath salt / epsom salt
    - bubble bath
    - bath oil
    - bath pillow
    - bathtub tray / bath caddy tray
    - body scrub / sugar scrub
    - body butter
    - aromatherapy candle / scented candle
    - bathrobe / bath robe
    - bath brush / body brush
    - bath milk
    - bathtub overflow cover
    - body oil
- title: The Morning Shower @ Lather Rinse Go
  context: daily body wash and shower care
  departments: [beauty, health]
  not: [dog, pet, baby]
  kinds:
    - body wash / shower gel
    - {kind: shampoo, not: [dry, carpet, beard, lash, brush]}
    - {kind: conditioner, not: [beard, lip, nail, lash]}
    - bar soap
    - loofah / bath pouf / shower puff
    - deodorant / antiperspirant
    - body lotion
    - shower cap
    - exfoliating glove
    - back scrubber
    - shower steamer
    - body mist
    - washcloth
- title: Blowout at Home @ Good Hair Every Day
  context: hair dryers and heat styling
  departments: [beauty]
  kinds:
    - hair dryer / blow dryer
    - round brush
    - flat iron / hair straightener
    - curling iron / curling wand / curling tong
    - heat protectant / heat protection spray
    - hot air brush / dryer brush
    - hair roller
    - hairspray / hair spray
    - sectioning clip
    - hair mousse / volumizing mousse
    - hair serum
    - paddle brush
    - dry shampoo
    - heat resistant mat
- title: Curly Hair Wash Day @ Love Every Coil
  context: curly and natural hair care
  departments: [beauty]
  kinds:
    - curl cream
    - leave in conditioner
    - curl shampoo / co wash
    - deep conditioner / hair mask
    - hair diffuser
    - wide tooth comb
    - detangling brush
    - curl gel
    - hair towel / hair turban
    - satin bonnet / silk bonnet
    - hair oil
    - scalp massager
    - hair mister / hair spray bottle
    - hair pick / afro comb
- title: Braids and Updos @ Twist Pin and Go
  context: hair ties pins and braiding tools
  departments: [beauty, clothing]
  kinds:
    - bobby pin / hair grip
    - hair tie / hair elastic
    - claw clip
    - scrunchie
    - bun maker / hair donut
    - tail comb
    - braiding hair
    - edge control
    - barrette
    - hair stick / hair fork
    - teasing brush
    - braiding gel
    - hair bead / braid cuff
    - ponytail extension
    - hair wax stick
- title: Coloring Your Hair @ A Fresh New Shade
  context: hair dye and color care
  departments: [beauty]
  kinds:
    - hair dye / permanent hair color / permanent hair colour
    - tint brush / hair dye brush
    - tint bowl / hair dye bowl
    - root touch up
    - purple shampoo
    - color safe shampoo / color protect shampoo
    - color depositing conditioner
    - hair toner
    - highlighting cap
    - hair foil
    - salon cape
    - hair gloss
    - henna hair color
    - sectioning clip
    - hair applicator bottle
- title: Home Barbershop @ A Sharp Cut Anytime
  context: hair cutting clippers and barber tools
  departments: [beauty, health]
  not: [dog, pet]
  kinds:
    - hair clipper
    - hair cutting scissors / barber shears
    - barber cape / haircut cape
    - thinning shears / thinning scissors
    - clipper guard / guide comb
    - barber comb / cutting comb
    - neck duster
    - {kind: hair trimmer, not: [nose, bikini, pubic, facial]}
    - clipper oil
    - neck strip
    - barber mirror / self cut mirror
    - hair spray bottle
    - {kind: pomade, not: [brow, eyebrow]}
    - hair clay
- title: The Perfect Shave @ Smooth Start to the Day
  context: men's shaving and aftershave care
  departments: [beauty, health]
  gender: male
  kinds:
    - {kind: razor, not: [eyebrow, bikini, dermaplaning]}
    - shaving cream / shaving foam / shave gel
    - aftershave / after shave
    - shaving brush
    - razor blade / razor cartridge
    - electric shaver
    - shaving soap
    - pre shave oil
    - shaving bowl / shaving mug
    - razor stand / shaving stand
    - alum block / styptic pencil
    - shaving mirror
    - razor bump treatment
- title: Taming the Beard @ Well Kept Whiskers
  context: beard and mustache grooming
  departments: [beauty, health]
  gender: male
  kinds:
    - beard oil
    - beard trimmer
    - beard balm
    - beard brush
    - beard comb
    - beard wash / beard shampoo
    - mustache wax / moustache wax
    - beard scissors / mustache scissors
    - beard conditioner / beard softener
    - beard shaping tool
    - beard bib / beard apron
    - beard straightener
    - beard dye
    - nose hair trimmer
- title: Getting Silky Smooth @ Wax Shave and Soothe
  context: body waxing and hair removal
  departments: [beauty, health]
  kinds:
    - wax strip
    - {kind: wax warmer, not: [candle, scented, paraffin, fragrance]}
    - wax bead / hard wax
    - epilator
    - hair removal cream / depilatory cream
    - bikini trimmer
    - ipl device / laser hair remover
    - women razor
    - ingrown hair treatment / ingrown hair serum
    - wax applicator / waxing spatula
    - after wax oil
    - facial hair remover
    - sugar wax / sugaring paste
    - exfoliating mitt
- title: A Brighter Smile @ Brush Floss Shine
  context: oral care and teeth whitening
  departments: [health, beauty]
  not: [dog, pet, cat]
  kinds:
    - toothbrush
    - toothpaste
    - dental floss
    - mouthwash / mouth rinse
    - water flosser / oral irrigator
    - whitening strip
    - tongue scraper / tongue cleaner
    - floss pick
    - interdental brush
    - teeth whitening kit
    - whitening pen
    - toothbrush head
    - toothbrush sanitizer
    - breath spray
