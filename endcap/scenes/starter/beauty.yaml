# Model-written starter scenes: beauty and grooming routines.
- title: Morning Skin Routine @ Wake Up and Glow
  context: daytime facial skin care
  departments: [beauty]
  kinds:
    - facial cleanser / face wash / face cleanser / foaming cleanser / cleansing foam / cleansing gel / facial wash
    - {kind: face moisturizer / face moisturiser / day cream / facial moisturizer / face cream / facial cream, doubt: 1, not: [night, overnight, sleeping, shaving, removal, depilatory, paint, bleach, pm]}
    - face sunscreen / facial sunscreen / face sunblock
    - {kind: vitamin c serum, doubt: 1}
    - {kind: toner, doubt: 1, not: [hair, blonde, brass, wig, purple, ash, muscle, thigh, cartridge, microcurrent]}
    - {kind: eye cream / eye gel, doubt: 1, not: [night, overnight, shadow, eyeshadow, eyeliner, liner]}
    - {kind: face mist / facial spray / facial mist / rose water, doubt: 2, not: [tanning, tan, setting, hair, pillow]}
    - {kind: ice roller, doubt: 1, not: [muscle]}
    - hyaluronic acid serum
    - {kind: lip balm, doubt: 1, not: [overnight, favor, empty, cold sore]}
    - {kind: spa headband / skincare headband, doubt: 1}
    - {kind: facial cleansing brush, doubt: 1}
    - {kind: face towel, doubt: 2, not: [makeup remover, gym, cooling]}
    - {kind: face serum / facial serum, doubt: 1, not: [night, overnight, tanning]}
    - {kind: face lotion / facial lotion, doubt: 1, not: [night, tanning, tanner, pm]}
    - {kind: facial essence, doubt: 1}
    - {kind: face primer, doubt: 1}
    - {kind: eye serum / eye roller, doubt: 2, not: [lash, eyelash, night, brow]}
    - {kind: cotton pad / cotton round, doubt: 2, not: [nail, nursing, menstrual, gauze]}
    - {kind: under eye patch, doubt: 2}
- title: Beauty Sleep @ Wind Down Wake Renewed
  context: nighttime skin care and makeup removal
  departments: [beauty]
  kinds:
    - night cream / night moisturizer / retinol cream
    - {kind: makeup remover, doubt: 1, not: [brush cleaner, nail]}
    - {kind: cleansing balm / cleansing oil, not: [scalp, shower, beard]}
    - {kind: micellar water, doubt: 1}
    - {kind: retinol serum / night serum / anti aging serum, doubt: 1}
    - {kind: face oil / facial oil, doubt: 1, not: [beard, shave, shaving, tanning, essential]}
    - {kind: eye cream / eye serum, doubt: 1, not: [lash, eyelash, shadow, eyeshadow, eyeliner]}
    - {kind: lip mask, doubt: 1}
    - sleeping face mask / overnight face mask / sleeping pack
    - {kind: cotton round / cotton pad, doubt: 2, not: [nail, nursing, menstrual, gauze]}
    - {kind: satin bonnet / silk bonnet / sleep cap / sleep bonnet, not: [shower, dryer]}
    - silk pillowcase / satin pillowcase
    - {kind: neck cream, doubt: 1, not: [pain]}
    - {kind: wrinkle patch, doubt: 1}
    - {kind: cleansing wipe / facial wipe, doubt: 2, not: [body, feminine, intimate, flushable, hand, wig, eyelid]}
    - {kind: anti aging cream / anti wrinkle cream, doubt: 1, not: [spf, day cream, sunscreen]}
    - sleep mask / silk eye mask
    - {kind: heatless curler, doubt: 1}
    - {kind: moisturizing glove, doubt: 2, not: [exfoliating]}
    - {kind: cold cream, doubt: 2, not: [sore, pain]}
    - {kind: hand cream, doubt: 4}
- title: At-Home Facial @ Your Own Treatment Room
  context: facial masks treatments and skin tools
  departments: [beauty]
  kinds:
    - {kind: sheet mask / facial mask / hydrogel mask, not: [foot, hand, hair, disposable face, costume, breast, butt]}
    - {kind: clay mask / mud mask / charcoal mask, not: [hair, scalp, foot, armpit, underarm]}
    - facial steamer / face steamer
    - {kind: face scrub / facial exfoliator / facial scrub / face exfoliator, not: [beard]}
    - jade roller / face roller / facial roller / quartz roller
    - gua sha
    - under eye patch / eye gel pad / under eye mask
    - {kind: led face mask, not: [halloween, costume, rave, cosplay, party]}
    - {kind: mask brush / mask applicator, not: [hair]}
    - {kind: peel pad / facial peel, not: [foot]}
    - spa headband / makeup headband
    - dermaplaning tool
    - microcurrent device
    - facial sponge / konjac sponge
    - facial cleansing brush
    - {kind: skin scrubber, doubt: 1, not: [foot, back, shower, feet, callus]}
    - ice globe / ice roller
    - {kind: peel off mask, not: [foot, feet, lip, hand, nail]}
    - blackhead remover / pore vacuum
    - {kind: face serum / facial serum, doubt: 1, not: [tanning]}
    - face massager / facial massager
    - high frequency wand
- title: Clearing Up Breakouts @ Calmer Skin Ahead
  context: acne and blemish skin care
  departments: [beauty, health]
  kinds:
    - {kind: pimple patch / acne patch / blemish patch / hydrocolloid patch, not: [blister, wound, heel]}
    - acne cleanser / acne wash / salicylic acid cleanser
    - acne spot treatment / acne gel / acne cream / acne treatment
    - {kind: salicylic acid serum, not: [scalp, ingrown]}
    - {kind: niacinamide serum, doubt: 1}
    - {kind: oil free moisturizer, doubt: 2, not: [hair, tinted, body]}
    - pore strip / nose strip blackhead
    - {kind: blackhead remover / comedone extractor / blackhead extractor / pore vacuum, doubt: 1}
    - {kind: blotting paper / blotting sheet / oil absorbing sheet, doubt: 2}
    - {kind: witch hazel toner / acne toner / astringent, doubt: 1, not: [hemorrhoid]}
    - {kind: clay mask, doubt: 2, not: [hair, scalp, foot, armpit]}
    - acne body spray
    - acne pad
    - {kind: drying lotion, not: [dry skin, tanning, hand, hair]}
    - {kind: tea tree oil, doubt: 2, not: [hair, scalp, beard, nail, fungus, cuticle, diffuser, shampoo]}
    - acne soap / sulfur soap
    - {kind: charcoal mask / blackhead mask, doubt: 2, not: [hair, foot, scalp]}
    - acne serum / blemish serum
    - benzoyl peroxide wash
    - {kind: acne scar cream, doubt: 1}
    - {kind: facial cleansing brush, doubt: 3}
- title: Five-Minute Face @ Out the Door Fresh
  context: everyday natural face makeup
  departments: [beauty]
  kinds:
    - {kind: tinted moisturizer / bb cream / cc cream, not: [hair, body, leg]}
    - {kind: concealer, not: [hair, root, tattoo, leg, hairline]}
    - {kind: mascara, not: [hair, colored, neon, glitter, disposable]}
    - {kind: blush / blusher / cheek tint, doubt: 1}
    - tinted lip balm / lip tint / lip stain
    - brow gel / eyebrow gel
    - {kind: pressed powder / face powder / compact powder, doubt: 1, not: [root, hairline]}
    - {kind: makeup sponge / beauty blender / blending sponge / beauty sponge, not: [halloween, face paint, nail]}
    - {kind: eyelash curler / lash curler, doubt: 1}
    - {kind: eyeshadow stick, not: [glitter, neon]}
    - {kind: lip oil, doubt: 1, not: [flavoring, base, diy]}
    - {kind: compact mirror / pocket mirror, doubt: 1}
    - {kind: blush brush, doubt: 1}
    - eyebrow pencil / brow pencil
    - {kind: lip gloss, doubt: 1, not: [base, diy, empty, making, glitter]}
    - {kind: foundation stick / powder foundation / cushion foundation, doubt: 1}
    - {kind: eye pencil / pencil eyeliner, doubt: 1, not: [neon, glitter, uv]}
    - {kind: powder brush, doubt: 1, not: [nail, dip, acrylic, barber, hair]}
    - {kind: powder puff, doubt: 2, not: [body, talcum, dusting]}
    - nude lipstick
- title: Night Out Glam @ Made Up Till Midnight
  context: evening makeup for eyes lips and face
  departments: [beauty]
  kinds:
    - {kind: eyeshadow palette / eye shadow palette / eyeshadow / eye shadow / makeup palette, not: [empty, mixing, halloween, clown, sfx]}
    - {kind: lipstick / lip color, not: [empty, mold]}
    - {kind: foundation, not: [nail, leg, mixing]}
    - eyeliner / eye liner
    - false eyelash / false lash / fake eyelash / mink lash / magnetic eyelash
    - {kind: highlighter, not: [hair, marker, bible]}
    - {kind: setting spray, not: [hair, wig, nail, curl]}
    - contour palette / contour stick
    - face primer / makeup primer
    - lip liner / lip pencil / lipliner
    - {kind: lip gloss / lipgloss, not: [base, diy, empty, making]}
    - {kind: bronzer, not: [tanning, tanner, accelerator]}
    - {kind: makeup brush, not: [face paint, mask, nail, disposable]}
    - setting powder / loose powder
    - body shimmer / body glitter
    - {kind: mascara, not: [hair]}
    - blush / blusher
    - {kind: concealer, not: [hair, root, tattoo, hairline]}
    - {kind: lash glue / eyelash glue, not: [extension]}
    - {kind: face gem / face jewel, doubt: 2, not: [halloween, skull]}
    - lip plumper
    - makeup sponge
- title: Brow and Lash Bar @ Frame Your Eyes
  context: eyebrow shaping and eyelash care
  departments: [beauty]
  kinds:
    - {kind: eyebrow pencil / brow pencil / eyebrow pen / brow pen, not: [beard]}
    - {kind: tweezers, doubt: 2, not: [nail, splinter, tick, electronics, soldering, craft, ingrown, blackhead, esd]}
    - brow gel / eyebrow gel
    - lash serum / eyelash serum
    - eyelash curler
    - {kind: mascara, not: [hair]}
    - {kind: eyebrow razor / eyebrow trimmer, not: [nose, bikini]}
    - {kind: spoolie / eyebrow brush / mascara wand / brow brush / eyelash brush, not: [lip]}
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
    - {kind: self tanner / fake tan / tanning lotion / sunless tanner, doubt: 1}
    - tanning mitt / tanning glove
    - tanning mousse / tanning foam
    - tanning drop / bronzing drop
    - gradual tan lotion
    - {kind: bronzer / bronzing powder, not: [brush]}
    - {kind: shimmer body oil / body shimmer, doubt: 1, not: [chunky, holographic]}
    - tanning mist / tanning water / tanning spray
    - tan remover / tan eraser
    - {kind: exfoliating mitt / exfoliating glove, doubt: 2}
    - {kind: back lotion applicator, doubt: 3}
    - tan extender
    - {kind: bronzer brush / kabuki brush, doubt: 3, not: [nail, foundation]}
    - tanning oil
    - {kind: after sun lotion / after sun gel / after tan lotion, doubt: 2}
    - {kind: body scrub, doubt: 4, not: [foot, acne]}
    - tanning towelette / tanning wipe
    - {kind: face highlighter / illuminator, doubt: 4, not: [hair]}
    - spray tan solution
- title: Manicure at Home @ Polished to the Tips
  context: nail polish and manicure care
  departments: [beauty]
  kinds:
    - {kind: nail polish / nail varnish / nail lacquer, not: [empty, fungal, fungus]}
    - {kind: nail file / emery board, not: [foot, callus]}
    - {kind: top coat / topcoat, not: [lip, lipstick, mascara, hair, eyelash]}
    - {kind: base coat, not: [mascara]}
    - cuticle oil
    - nail polish remover
    - cuticle pusher
    - nail buffer / buffing block
    - {kind: nail clipper / fingernail clipper / nail cutter, doubt: 1, not: [podiatrist]}
    - cuticle nipper / cuticle trimmer / cuticle cutter
    - {kind: hand cream, doubt: 2}
    - nail strengthener / nail hardener
    - manicure set / manicure kit
    - nail lamp / nail dryer
    - gel polish
    - {kind: nail scissors / cuticle scissors, not: [toenail]}
    - {kind: nail brush, doubt: 1, not: [hair, mechanic, surgical]}
    - {kind: cuticle remover / cuticle cream, doubt: 1}
    - nail drill
    - {kind: nail wipe, doubt: 1, not: [lash]}
    - soak off clip
    - dip powder
    - {kind: nail arm rest, doubt: 1}
- title: Nail Art Studio @ Ten Tiny Canvases
  context: nail art and gel extensions
  departments: [beauty]
  kinds:
    - gel polish
    - nail lamp / nail dryer
    - {kind: nail sticker / nail decal / nail wrap / nail polish strip, not: [ingrown, fungal, correction, removal, remover]}
    - nail art brush / acrylic nail brush
    - {kind: nail rhinestone / nail charm / nail gem / nail stud, not: [upholstery]}
    - {kind: dotting tool, not: [mandala, rock, clay, pottery]}
    - nail stamping plate / nail stamper
    - nail glitter
    - chrome nail powder
    - {kind: nail tip, not: [clipper]}
    - {kind: press on nail / false nail / fake nail, doubt: 1}
    - {kind: nail glue, not: [remover]}
    - {kind: nail drill / electric nail file, doubt: 1}
    - builder gel / poly gel / nail extension gel
    - {kind: nail foil, not: [remover, removal, soak]}
    - {kind: acrylic powder, not: [denture]}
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
    - {kind: foot spa / foot bath / foot basin, not: [ionic, detox]}
    - foot file / foot rasp
    - pumice stone
    - {kind: foot cream / heel balm / foot lotion / foot balm / heel cream, not: [antifungal, athlete, neuropathy, pain]}
    - foot peel / foot mask
    - {kind: foot soak, not: [neuropathy, detox]}
    - callus remover / callus shaver
    - toenail clipper
    - {kind: toe separator, doubt: 1, not: [bunion, hammer, yoga, hammertoe, overlapping, corrector]}
    - foot scrub
    - moisturizing sock / heel sock / spa sock
    - {kind: nail polish / nail lacquer, doubt: 2, not: [empty]}
    - pedicure kit / pedicure set
    - {kind: nail brush, doubt: 2, not: [art, acrylic, liner, kolinsky]}
    - {kind: nail file / emery board, doubt: 2}
    - {kind: cuticle oil, doubt: 1}
    - {kind: cuticle pusher / cuticle nipper, doubt: 1}
    - {kind: foot scrubber / foot brush, doubt: 1}
    - pedicure slipper
    - {kind: nail polish remover, doubt: 1}
    - {kind: paraffin bath, doubt: 2}
- title: A Long Hot Soak @ Let the Day Go
  context: relaxing bath and body pampering
  departments: [beauty, home]
  age: adult
  kinds:
    - bath bomb / bath fizzy
    - {kind: bath salt / epsom salt / bath soak, not: [foot, sitz, plant]}
    - bubble bath / foaming bath / bath foam
    - bath oil
    - {kind: bath pillow / bathtub pillow, not: [sitz]}
    - {kind: bathtub tray / bath caddy tray / bath tray / bathtub caddy, not: [vanity, soap dish, toilet]}
    - {kind: body scrub / sugar scrub / salt scrub / body polish, doubt: 1, not: [lip, scalp, foot, face scrub]}
    - {kind: body butter, doubt: 1}
    - {kind: aromatherapy candle / scented candle, doubt: 2, not: [birthday, citronella, odor, making, memorial]}
    - bathrobe / bath robe / spa robe
    - {kind: bath brush / body brush, doubt: 1, not: [makeup, foundation, kabuki, tanning, tan]}
    - {kind: bath milk, doubt: 1, not: [storage]}
    - bathtub overflow cover
    - {kind: body oil, doubt: 2, not: [shimmer, tanning, glitter, perfume, fragrance oil, cellulite]}
    - {kind: bath gift set / spa gift set, doubt: 1}
    - {kind: loofah / bath sponge, doubt: 1}
    - {kind: bath tea, doubt: 1, not: [sitz, postpartum, foot]}
    - {kind: body lotion, doubt: 1, not: [tanning, tanner, sunscreen, spf, shimmer, glitter]}
    - {kind: exfoliating glove, doubt: 1}
    - {kind: hair towel wrap, doubt: 1}
    - {kind: spa slipper, doubt: 1, not: [disposable, pedicure]}
    - {kind: bath sheet towel, doubt: 1}
- title: The Morning Shower @ Lather Rinse Go
  context: daily body wash and shower care
  departments: [beauty, health]
  not: [dog, pet, baby]
  kinds:
    - body wash / shower gel / body cleanser / shower cream
    - {kind: shampoo, doubt: 1, not: [dry, carpet, beard, lash, brush, wig, lice, no rinse, waterless, eyelash, car]}
    - {kind: conditioner, doubt: 1, not: [beard, lip, nail, lash, wig, leather, cuticle, brow, eyelash, fabric, lice, leave in]}
    - {kind: bar soap / bath soap / beauty bar, not: [laundry, dish, stain, shave, shaving]}
    - loofah / bath pouf / shower puff / bath sponge / shower sponge
    - {kind: deodorant / antiperspirant, doubt: 1, not: [shoe, foot, fridge, room, empty]}
    - {kind: body lotion / body cream / body moisturizer, doubt: 2, not: [tanning, tanner, shimmer, glitter, night]}
    - {kind: shower cap, not: [processing, highlighting, cast]}
    - exfoliating glove
    - {kind: back scrubber / body brush / bath brush / body scrubber, doubt: 1, not: [makeup, kabuki, tanning]}
    - {kind: shower steamer, doubt: 1, not: [night, sleep, bedtime]}
    - {kind: body mist / body spray, doubt: 2, not: [glitter, shimmer, tanning, insect, sunscreen, pillow]}
    - {kind: washcloth, doubt: 1, not: [dish, kitchen, rinse free, no rinse, incontinence]}
    - {kind: body scrub, doubt: 1}
    - {kind: face wash / facial cleanser, doubt: 1}
    - {kind: scalp massager / shampoo brush, doubt: 1, not: [electric, claw, wire, spider, scratcher, laser]}
    - {kind: hair towel / hair turban, doubt: 1}
    - {kind: shaving cream / shave gel, doubt: 2}
    - {kind: body powder, doubt: 3, not: [shimmer, glitter, highlighter]}
    - shower oil
    - {kind: soap saver, doubt: 1}
- title: Blowout at Home @ Good Hair Every Day
  context: hair dryers and heat styling
  departments: [beauty]
  kinds:
    - {kind: hair dryer / blow dryer / hairdryer, not: [nail, bonnet]}
    - {kind: round brush, not: [makeup, nail, beard, foundation, paint, bath, facial]}
    - {kind: flat iron / hair straightener / straightening iron, doubt: 1, not: [beard, keratin treatment, relaxer]}
    - {kind: curling iron / curling wand / curling tong / hair curler, doubt: 1, not: [eyelash, lash, heatless]}
    - heat protectant / heat protection spray / heat protector
    - hot air brush / dryer brush
    - {kind: hair roller / hot roller, doubt: 2, not: [lint, derma, microneedle, heatless, perm]}
    - {kind: hairspray / hair spray, doubt: 1, not: [color, glitter, temporary, growth, removal, root touch, fiber, empty, wig, lice]}
    - sectioning clip
    - {kind: hair mousse / volumizing mousse / styling mousse, doubt: 1, not: [tanning, removal, braid, color, lock]}
    - {kind: hair serum, doubt: 2, not: [growth, loss, regrowth, ingrown, inhibitor, scalp]}
    - paddle brush
    - {kind: dry shampoo, doubt: 3}
    - {kind: heat resistant mat, doubt: 2}
    - {kind: hair crimper / hair waver, doubt: 3}
    - {kind: straightening brush / hot comb, doubt: 1, not: [beard]}
    - {kind: hair diffuser, doubt: 2, not: [oil]}
    - {kind: vent brush, doubt: 1}
    - {kind: heat resistant glove, doubt: 2, not: [oven, bbq, grill]}
    - {kind: styling cream / blow dry cream, doubt: 2, not: [beard, curl defining]}
    - {kind: volumizing spray / texturizing spray, doubt: 1}
    - {kind: hair dryer holder, doubt: 2}
- title: Curly Hair Wash Day @ Love Every Coil
  context: curly and natural hair care
  departments: [beauty]
  kinds:
    - {kind: curl cream / curling cream / curl activator / curl custard, not: [lash, eyelash, perm]}
    - {kind: leave in conditioner, doubt: 1, not: [beard, wig]}
    - {kind: curl shampoo / co wash / curly shampoo, not: [body, face, hand]}
    - {kind: deep conditioner / hair mask / hair masque, doubt: 1, not: [beard, wig, purple, color depositing, toning]}
    - {kind: hair diffuser, not: [oil]}
    - {kind: wide tooth comb, not: [beard]}
    - {kind: detangling brush / detangler brush, doubt: 1}
    - {kind: curl gel, not: [lash, eyelash, brow]}
    - hair towel / hair turban
    - satin bonnet / silk bonnet / hair bonnet
    - {kind: hair oil, doubt: 3, not: [beard, ingrown, removal, essential]}
    - {kind: scalp massager / shampoo brush, doubt: 1, not: [electric, claw, wire, spider, scratcher, laser]}
    - {kind: hair mister / hair spray bottle, doubt: 1, not: [hairspray, hold, plant]}
    - {kind: hair pick / afro comb, doubt: 1}
    - curl mousse / curl foam
    - {kind: curl refresher / curl spray, doubt: 1}
    - {kind: sulfate free shampoo, doubt: 3, not: [purple, beard, lash, dry shampoo, silver, dandruff, straight, volumizing]}
    - {kind: flexi rod / perm rod, doubt: 3}
    - {kind: detangler spray / detangling spray, doubt: 1, not: [wig, doll]}
    - {kind: processing cap / heat cap, doubt: 1, not: [highlighting, frosting, dye]}
    - {kind: hair butter, doubt: 1}
    - {kind: satin pillowcase, doubt: 2}
- title: Braids and Updos @ Twist Pin and Go
  context: hair ties pins and braiding tools
  departments: [beauty, clothing]
  kinds:
    - {kind: bobby pin / hair grip, not: [wig]}
    - {kind: hair tie / hair elastic / ponytail holder, not: [cable]}
    - claw clip / hair claw / jaw clip / banana clip
    - {kind: scrunchie, doubt: 1}
    - bun maker / hair donut
    - {kind: tail comb, not: [lice]}
    - braiding hair / crochet hair / braid extension
    - {kind: edge control / edge gel, not: [shave, shaving, nail]}
    - {kind: barrette / hair clip, doubt: 1, not: [sectioning, salon, duckbill, extension, wig, volumizing, root]}
    - {kind: hair stick / hair fork, not: [removal, root touch, concealer, dye, chalk, hairline]}
    - teasing brush
    - braiding gel
    - {kind: hair bead / braid cuff, not: [wax, micro, silicone lined, removal]}
    - ponytail extension / drawstring ponytail
    - hair wax stick
    - {kind: hair pin / hairpin, not: [wig, t pin]}
    - {kind: hair bow, doubt: 2}
    - {kind: hair ribbon, doubt: 2}
    - {kind: hair net / hairnet, doubt: 2, not: [disposable, food, kitchen, wig, beard, sleep, bouffant]}
    - hair rubber band
    - braiding tool
    - {kind: hairspray / hair spray, doubt: 2, not: [color, glitter, temporary, growth, removal, root touch, fiber, empty, wig, lice]}
    - bun extension / messy bun hairpiece
    - side comb
- title: Coloring Your Hair @ A Fresh New Shade
  context: hair dye and color care
  departments: [beauty]
  kinds:
    - {kind: hair dye / permanent hair color / permanent hair colour / hair color / hair colour / haircolor, not: [extension, wig, shampoo, beard, mustache, eyebrow, brow, eyelash]}
    - {kind: tint brush / hair dye brush / hair color brush, not: [brow, eyebrow, lash, lip]}
    - tint bowl / hair dye bowl
    - root touch up / root concealer / root cover
    - {kind: purple shampoo / silver shampoo / toning shampoo, doubt: 1}
    - color safe shampoo / color protect shampoo / color care shampoo / color treated shampoo
    - color depositing conditioner
    - hair toner
    - highlighting cap
    - {kind: hair foil, not: [shaver, razor, trimmer, tinsel]}
    - {kind: salon cape, doubt: 2, not: [umbrella, makeup]}
    - {kind: hair gloss, doubt: 2, not: [lip, shine spray]}
    - {kind: henna hair color, not: [beard, eyebrow, tattoo]}
    - {kind: sectioning clip, doubt: 2}
    - {kind: hair applicator bottle, doubt: 1, not: [oil]}
    - {kind: hair developer / cream developer, not: [brow, eyebrow, lash]}
    - {kind: hair bleach / hair lightener, not: [facial, body, face, arm]}
    - {kind: hair chalk, doubt: 1}
    - hair color remover
    - color safe conditioner / color protect conditioner
    - {kind: processing cap, doubt: 1}
    - {kind: hair color spray / hair color wax, doubt: 1}
    - {kind: bond repair treatment, doubt: 2}
- title: Home Barbershop @ A Sharp Cut Anytime
  context: hair cutting clippers and barber tools
  departments: [beauty, health]
  not: [dog, pet]
  kinds:
    - {kind: hair clipper, not: [nail, nose, body, groin, pubic]}
    - {kind: hair cutting scissors / barber shears / hair scissors / hair shears / hairdressing scissors, not: [nose, eyebrow, ear]}
    - barber cape / haircut cape / salon cape / hair cutting cape
    - thinning shears / thinning scissors
    - clipper guard / guide comb / clipper comb
    - barber comb / cutting comb
    - neck duster
    - {kind: hair trimmer, doubt: 1, not: [nose, bikini, pubic, facial, body, groin, ball, eyebrow, ear, split end, leg, intimate]}
    - clipper oil
    - {kind: neck strip, not: [lift, wrinkle, tape]}
    - barber mirror / self cut mirror
    - {kind: hair spray bottle, doubt: 1, not: [hairspray, hold]}
    - {kind: pomade, doubt: 1, not: [brow, eyebrow]}
    - {kind: hair clay / hair wax / hair paste, doubt: 3, not: [removal, waxing, bead, strip, depilatory, color, dye, mask, nose]}
    - {kind: straight razor / barber razor, doubt: 1, not: [eyebrow]}
    - {kind: foil shaver / head shaver, doubt: 1, not: [women, lady, bikini, leg]}
    - {kind: clipper blade, doubt: 1, not: [nail]}
    - {kind: sectioning clip, doubt: 3}
    - fade brush / barber brush
    - {kind: hair gel / styling gel, doubt: 3, not: [brow, eyebrow, removal, color, dye, glitter, aloe vera gel, braid, curl]}
    - haircut kit / hair cutting kit
    - barber apron
- title: The Perfect Shave @ Smooth Start to the Day
  context: men's shaving and aftershave care
  departments: [beauty, health]
  gender: male
  kinds:
    - {kind: razor, doubt: 1, not: [eyebrow, bikini, dermaplaning, scraper, utility, thinning, hair cutting, back shaver, body, pubic, groin, callus, prep]}
    - {kind: shaving cream / shaving foam / shave gel / shave cream / shaving gel / shave foam / shave butter, not: [bikini, intimate, pubic]}
    - aftershave / after shave / post shave balm
    - shaving brush / shave brush
    - {kind: razor blade / razor cartridge, doubt: 1, not: [scraper, utility, industrial, eyebrow, dermaplaning, callus, hair cutting]}
    - {kind: electric shaver / foil shaver / rotary shaver, doubt: 1, not: [fabric, lint, bikini, back, groin, pubic, callus, eyebrow]}
    - shaving soap / shave soap
    - pre shave oil / shave oil / shaving oil
    - shaving bowl / shaving mug
    - razor stand / shaving stand
    - alum block / styptic pencil
    - {kind: shaving mirror, doubt: 1}
    - {kind: razor bump treatment, doubt: 1, not: [bikini]}
    - {kind: shaving kit / shaving set, not: [bikini, pubic]}
    - {kind: shaver head, doubt: 1, not: [bikini, back, fabric]}
    - {kind: razor case, doubt: 1}
    - razor strop
    - {kind: shaving towel / barber towel, doubt: 2}
    - {kind: men face wash, doubt: 3}
- title: Taming the Beard @ Well Kept Whiskers
  context: beard and mustache grooming
  departments: [beauty, health]
  gender: male
  kinds:
    - beard oil
    - {kind: beard trimmer / mustache trimmer / stubble trimmer, not: [pubic, groin]}
    - beard balm / beard butter / beard wax / beard cream
    - beard brush
    - beard comb / mustache comb
    - beard wash / beard shampoo / beard soap
    - mustache wax / moustache wax
    - beard scissors / mustache scissors
    - beard conditioner / beard softener
    - beard shaping tool
    - {kind: beard bib / beard apron, not: [costume, net]}
    - beard straightener
    - beard dye / beard color
    - beard kit
    - beard growth serum
    - {kind: straight razor / shavette, doubt: 2, not: [eyebrow, thinning]}
    - beard roller
    - {kind: beard pencil / beard filler, not: [costume]}
    - {kind: shave gel / shaving gel, doubt: 3, not: [bikini, intimate, leg]}
- title: Getting Silky Smooth @ Wax Shave and Soothe
  context: body waxing and hair removal
  departments: [beauty, health]
  kinds:
    - {kind: wax strip / waxing strip, not: [dental, orthodontic, braces]}
    - {kind: wax warmer / wax heater / wax pot, not: [candle, scented, paraffin, fragrance, melt, tart, seal, sealing]}
    - {kind: wax bead / hard wax / wax bean, not: [candle, soy, sealing, seal, beeswax pellet, paraffin, styling, pomade, mustache]}
    - epilator
    - hair removal cream / depilatory cream
    - bikini trimmer
    - ipl device / laser hair remover / ipl hair removal
    - women razor / women shaver / lady shaver
    - ingrown hair treatment / ingrown hair serum
    - {kind: wax applicator / waxing spatula, not: [car, styling, flyaway, slick]}
    - after wax oil
    - facial hair remover
    - sugar wax / sugaring paste
    - {kind: exfoliating mitt / exfoliating glove, doubt: 3}
    - {kind: waxing kit, not: [paraffin, candle, styling, seal]}
    - {kind: shaving cream / shave gel, doubt: 3, not: [beard, men]}
    - {kind: tweezers, doubt: 3, not: [lash, nail, splinter, tick, electronics, craft, blackhead, eyelash]}
    - {kind: dermaplaning tool / eyebrow razor, doubt: 1}
    - {kind: body scrub, doubt: 4, not: [foot, lip, scalp]}
    - crystal hair eraser
    - pre wax cleanser
- title: A Brighter Smile @ Brush Floss Shine
  context: oral care and teeth whitening
  departments: [health, beauty]
  not: [dog, pet, cat]
  kinds:
    - {kind: toothbrush / tooth brush, not: [denture]}
    - toothpaste
    - {kind: dental floss / dental tape, not: [embroidery]}
    - mouthwash / mouth rinse
    - water flosser / oral irrigator / water pick
    - {kind: whitening strip / whitestrips, not: [nose, skin]}
    - tongue scraper / tongue cleaner
    - floss pick / dental pick
    - interdental brush
    - teeth whitening kit / teeth whitening light
    - {kind: whitening pen, not: [nail, skin, spot, grout]}
    - toothbrush head
    - toothbrush sanitizer
    - {kind: breath spray, doubt: 2}
    - {kind: whitening gel, not: [skin, underarm, face, body, intimate, armpit, spot, aloe]}
    - {kind: tooth powder / whitening powder, doubt: 1, not: [skin, face, mask, laundry, soap, denture, armpit]}
    - {kind: toothbrush case / toothbrush cover, not: [denture]}
    - {kind: toothbrush holder, doubt: 1}
    - {kind: plaque remover / dental scaler, doubt: 1}
    - {kind: dental mirror, doubt: 2}
    - {kind: toothpaste squeezer, doubt: 1}
