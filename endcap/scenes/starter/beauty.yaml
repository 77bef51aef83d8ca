# Model-written starter scenes: beauty and grooming routines.
- title: Morning Skin Routine @ Wake Up and Glow
  context: daytime facial skin care
  departments: [beauty]
  kinds:
    - facial cleanser / face wash / face cleanser / foaming cleanser / cleansing foam / cleansing gel / facial wash
    - {kind: face moisturizer / face moisturiser / day cream / facial moisturizer / face cream / facial cream, doubt: 1, not: [night, overnight, sleeping, shaving, removal, depilatory, paint, bleach, pm]}
    - face sunscreen / facial sunscreen / face sunblock
    - {kind: vitamin c serum, doubt: 1}
    - {kind: toner, doubt: 1, not: [hair, blonde, brass, wig, purple, ash, muscle, thigh, cartridge, microcurrent, printer, laser, copier, abdominal, ab, tanning, device]}
    - {kind: eye cream / eye gel, doubt: 1, not: [night, overnight, shadow, eyeshadow, eyeliner, liner]}
    - {kind: face mist / facial spray / facial mist / rose water, doubt: 2, not: [tanning, tan, setting, hair, pillow, mister, sprayer, steamer, empty, culinary, cooking, baking]}
    - {kind: ice roller, doubt: 1, not: [muscle, foot, cream]}
    - hyaluronic acid serum
    - {kind: lip balm, doubt: 1, not: [overnight, favor, empty, cold sore, night, sleeping, making, holder]}
    - {kind: spa headband / skincare headband, doubt: 1}
    - {kind: facial cleansing brush, doubt: 1}
    - {kind: face towel, doubt: 3, not: [makeup remover, gym, cooling, golf, disposable compressed]}
    - {kind: face serum / facial serum, doubt: 1, not: [night, overnight, tanning, sleeping, beard]}
    - {kind: face lotion / facial lotion, doubt: 1, not: [night, tanning, tanner, pm]}
    - {kind: facial essence, doubt: 1}
    - {kind: face primer, doubt: 3}
    - {kind: eye serum / eye roller, doubt: 2, not: [lash, eyelash, night, brow]}
    - {kind: cotton pad / cotton round, doubt: 2, not: [nail, nursing, menstrual, gauze, breast, mattress, incontinence]}
    - {kind: under eye patch, doubt: 2}
    - {kind: spf moisturizer / day moisturizer, doubt: 1, not: [body, hand, lip, night]}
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
    - {kind: lip mask, doubt: 1, not: [bracket, frame, disposable, reading]}
    - {kind: sleeping face mask / overnight face mask / sleeping pack, not: [cpap, blindfold, blackout]}
    - {kind: cotton round / cotton pad, doubt: 2, not: [nail, nursing, menstrual, gauze]}
    - {kind: satin bonnet / silk bonnet / sleep cap / sleep bonnet, not: [shower, dryer, baby, christening]}
    - silk pillowcase / satin pillowcase
    - {kind: neck cream, doubt: 1, not: [pain]}
    - {kind: wrinkle patch, doubt: 1}
    - {kind: cleansing wipe / facial wipe, doubt: 2, not: [body, feminine, intimate, flushable, hand, wig, eyelid, baby, antiseptic, wound, adult, perineal]}
    - {kind: anti aging cream / anti wrinkle cream, doubt: 1, not: [spf, day cream, sunscreen]}
    - {kind: sleep mask / silk eye mask, not: [cpap, apnea, funny]}
    - {kind: heatless curler, doubt: 2}
    - {kind: moisturizing glove, doubt: 2, not: [exfoliating]}
    - {kind: cold cream, doubt: 2, not: [sore, pain]}
    - {kind: overnight serum / night repair serum, not: [hair, tanning, lash]}
- title: At-Home Facial @ Your Own Treatment Room
  context: facial masks treatments and skin tools
  departments: [beauty]
  kinds:
    - {kind: sheet mask / facial mask / hydrogel mask, not: [foot, hand, hair, disposable face, costume, breast, butt, bracket, ply, dust, respirator, earloop]}
    - {kind: clay mask / mud mask / charcoal mask, not: [hair, scalp, foot, armpit, underarm, filter, dust, respirator, earloop, cycling]}
    - facial steamer / face steamer
    - {kind: face scrub / facial exfoliator / facial scrub / face exfoliator, not: [beard]}
    - jade roller / face roller / facial roller / quartz roller
    - gua sha
    - under eye patch / eye gel pad / under eye mask
    - {kind: led face mask, not: [halloween, costume, rave, cosplay, party]}
    - {kind: mask brush / mask applicator, not: [hair, paint, dust]}
    - {kind: peel pad / facial peel, not: [foot]}
    - {kind: spa headband / makeup headband, not: [button]}
    - dermaplaning tool
    - {kind: microcurrent device, not: [pain, tens]}
    - facial sponge / konjac sponge
    - facial cleansing brush
    - {kind: skin scrubber, doubt: 1, not: [foot, back, shower, feet, callus]}
    - ice globe / ice roller
    - {kind: peel off mask, not: [foot, feet, lip, hand, nail, eyebrow, paint]}
    - blackhead remover / pore vacuum
    - {kind: face serum / facial serum, doubt: 1, not: [tanning]}
    - {kind: face massager / facial massager, not: [gun]}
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
    - {kind: oil free moisturizer, doubt: 2, not: [hair, tinted, body, anti aging, wrinkle]}
    - pore strip / nose strip blackhead
    - {kind: blackhead remover / comedone extractor / blackhead extractor / pore vacuum, doubt: 1}
    - {kind: blotting paper / blotting sheet / oil absorbing sheet, doubt: 3, not: [ink, calligraphy, flower press, spill, cooking]}
    - {kind: witch hazel toner / acne toner / astringent, doubt: 1, not: [hemorrhoid, soak, styptic]}
    - {kind: clay mask, doubt: 2, not: [hair, scalp, foot, armpit]}
    - acne body spray
    - acne pad
    - {kind: drying lotion, not: [dry skin, tanning, hand, hair]}
    - {kind: tea tree oil, doubt: 3, not: [hair, scalp, beard, nail, fungus, cuticle, diffuser, shampoo, conditioner, foot, lice, toothpaste, deodorant]}
    - acne soap / sulfur soap
    - {kind: charcoal mask / blackhead mask, doubt: 2, not: [hair, foot, scalp, filter, dust, respirator, earloop]}
    - {kind: acne serum / blemish serum, doubt: 2, not: [anti aging, wrinkle]}
    - benzoyl peroxide wash
    - {kind: acne scar cream, doubt: 1}
    - {kind: facial cleansing brush, doubt: 4}
    - adapalene gel
    - {kind: acne mask / acne scrub, doubt: 1, not: [disposable, reusable, silk]}
- title: Five-Minute Face @ Out the Door Fresh
  context: everyday natural face makeup
  departments: [beauty]
  kinds:
    - {kind: tinted moisturizer / bb cream / cc cream, not: [hair, body, leg]}
    - {kind: concealer, not: [hair, root, tattoo, leg, hairline, wire]}
    - {kind: mascara, not: [hair, colored, neon, glitter, disposable]}
    - {kind: blush / blusher / cheek tint, doubt: 1, not: [nail, wig, perfume, parfum, toilette]}
    - tinted lip balm / lip tint / lip stain
    - brow gel / eyebrow gel
    - {kind: pressed powder / face powder / compact powder, doubt: 1, not: [root, hairline, theatrical, clown, halloween, empty]}
    - {kind: makeup sponge / beauty blender / blending sponge / beauty sponge, not: [halloween, face paint, nail]}
    - {kind: eyelash curler / lash curler, doubt: 1}
    - {kind: eyeshadow stick, not: [glitter, neon]}
    - {kind: lip oil, doubt: 1, not: [flavoring, base, diy, carrier, overnight]}
    - {kind: compact mirror / pocket mirror, doubt: 2, not: [favor, blank, sublimation, signal]}
    - {kind: blush brush, doubt: 1}
    - eyebrow pencil / brow pencil
    - {kind: lip gloss, doubt: 1, not: [base, diy, empty, making, glitter]}
    - {kind: foundation stick / powder foundation / cushion foundation, doubt: 1, not: [brush]}
    - {kind: eye pencil / pencil eyeliner, doubt: 1, not: [neon, glitter, uv]}
    - {kind: powder brush, doubt: 1, not: [nail, dip, acrylic, barber, hair]}
    - {kind: powder puff, doubt: 2, not: [body, talcum, dusting, baby, bath]}
    - {kind: nude lipstick, not: [empty]}
- title: Night Out Glam @ Made Up Till Midnight
  context: evening makeup for eyes lips and face
  departments: [beauty]
  kinds:
    - {kind: eyeshadow palette / eye shadow palette / eyeshadow / eye shadow / makeup palette, not: [empty, mixing, halloween, clown, sfx]}
    - {kind: lipstick / lip color, not: [empty, mold, holder, organizer, toy]}
    - {kind: foundation, not: [nail, leg, mixing, mattress, garment]}
    - {kind: eyeliner / eye liner, not: [tattoo practice]}
    - false eyelash / false lash / fake eyelash / mink lash / magnetic eyelash
    - {kind: highlighter, not: [hair, marker, bible, chisel, fluorescent, school, office]}
    - {kind: setting spray, not: [hair, wig, nail, curl]}
    - contour palette / contour stick
    - face primer / makeup primer
    - lip liner / lip pencil / lipliner
    - {kind: lip gloss / lipgloss, not: [base, diy, empty, making]}
    - {kind: bronzer, not: [tanning, tanner, accelerator, lotion, tan, dha, tingle, black bronzer]}
    - {kind: makeup brush, not: [face paint, mask, nail, disposable, cleaner, drying, organizer]}
    - {kind: setting powder / loose powder, not: [baby, acrylic, hair]}
    - {kind: body shimmer / body glitter, not: [wash, craft]}
    - {kind: mascara, not: [hair]}
    - {kind: blush / blusher, not: [nail, wig, perfume, parfum, toilette]}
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
    - {kind: tweezers, doubt: 3, not: [nail, splinter, tick, electronics, soldering, craft, ingrown, blackhead, esd, kitchen, aquarium, lab, dissecting, stamp, jewelry, anti static]}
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
    - {kind: eyebrow tint / brow tint, not: [beard]}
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
    - {kind: self tanner / fake tan / tanning lotion / sunless tanner, doubt: 1, not: [leather, hide, taxidermy]}
    - tanning mitt / tanning glove
    - tanning mousse / tanning foam
    - tanning drop / bronzing drop
    - gradual tan lotion
    - {kind: bronzer / bronzing powder, not: [brush]}
    - {kind: shimmer body oil / body shimmer, doubt: 1, not: [chunky, holographic]}
    - {kind: tanning mist / tanning water / tanning spray, not: [tent, booth, machine, gun]}
    - tan remover / tan eraser
    - {kind: exfoliating mitt / exfoliating glove, doubt: 3}
    - {kind: back lotion applicator, doubt: 4}
    - tan extender
    - {kind: bronzer brush / tanning brush, doubt: 1, not: [nail, foundation]}
    - {kind: tanning oil, not: [leather, hide]}
    - {kind: after sun lotion / after sun gel / after tan lotion, doubt: 2}
    - tanning towelette / tanning wipe
    - {kind: face highlighter / face illuminator / bronze highlighter, doubt: 4, not: [hair, bb cream, cc cream]}
    - {kind: spray tan solution, not: [gallon]}
    - tan accelerator / tanning accelerator / tan intensifier
- title: Manicure at Home @ Polished to the Tips
  context: nail polish and manicure care
  departments: [beauty]
  kinds:
    - {kind: nail polish / nail varnish / nail lacquer, not: [empty, fungal, fungus]}
    - {kind: nail file / emery board, not: [foot, callus, baby, pet, dog]}
    - {kind: top coat / topcoat, not: [lip, lipstick, mascara, hair, eyelash, paint, epoxy, furniture, floor, automotive, polyurethane]}
    - {kind: base coat, not: [mascara, paint, automotive]}
    - cuticle oil
    - nail polish remover
    - cuticle pusher
    - nail buffer / buffing block
    - {kind: nail clipper / fingernail clipper / nail cutter, doubt: 1, not: [podiatrist, toenail, toe, baby, pet, dog]}
    - cuticle nipper / cuticle trimmer / cuticle cutter
    - {kind: hand cream, doubt: 3}
    - {kind: nail strengthener / nail hardener, not: [hoof, supplement]}
    - {kind: manicure set / manicure kit, not: [baby]}
    - {kind: nail lamp / nail dryer, not: [replacement bulb]}
    - gel polish
    - {kind: nail scissors / cuticle scissors, not: [toenail]}
    - {kind: nail brush, doubt: 1, not: [hair, mechanic, surgical]}
    - {kind: cuticle remover / cuticle cream, doubt: 1}
    - {kind: nail drill, not: [baby, pet, dog]}
    - {kind: nail wipe, doubt: 1, not: [lash]}
    - soak off clip
    - dip powder
    - {kind: nail arm rest, doubt: 2}
- title: Nail Art Studio @ Ten Tiny Canvases
  context: nail art and gel extensions
  departments: [beauty]
  kinds:
    - gel polish
    - {kind: nail lamp / nail dryer, not: [replacement bulb]}
    - {kind: nail sticker / nail decal / nail wrap / nail polish strip, not: [ingrown, fungal, correction, removal, remover, soak]}
    - nail art brush / acrylic nail brush
    - {kind: nail rhinestone / nail charm / nail gem / nail stud, not: [upholstery, tire, framing]}
    - {kind: dotting tool, not: [mandala, rock, clay, pottery]}
    - nail stamping plate / nail stamper
    - nail glitter
    - chrome nail powder
    - {kind: nail tip, not: [clipper, cutter]}
    - {kind: press on nail / false nail / fake nail, doubt: 1}
    - {kind: nail glue, not: [remover, construction, wood, ingrown]}
    - {kind: nail drill / electric nail file, doubt: 1, not: [baby, pet, dog]}
    - builder gel / poly gel / nail extension gel
    - {kind: nail foil, not: [remover, removal, soak]}
    - {kind: acrylic powder, not: [denture, dental, paint]}
    - dip powder
    - {kind: nail form, not: [concrete]}
    - nail striping tape
    - nail art pen
    - nail primer / nail dehydrator
    - nail practice hand
    - stamping polish
    - nail sequin
    - nail art kit
    - acrylic nail kit / nail monomer
- title: Pedicure Day @ Sandal-Ready Feet
  context: pedicure and foot pampering
  departments: [beauty, health]
  kinds:
    - {kind: foot spa / foot bath / foot basin, not: [ionic, detox, liner, chair]}
    - foot file / foot rasp
    - {kind: pumice stone, not: [toilet, grill, pool, pet hair, bonsai, horticultural]}
    - {kind: foot cream / heel balm / foot lotion / foot balm / heel cream, not: [antifungal, athlete, neuropathy, pain, fungal, fungus]}
    - foot peel / foot mask
    - {kind: foot soak, not: [neuropathy, detox]}
    - callus remover / callus shaver
    - {kind: toenail clipper, not: [pet, dog]}
    - {kind: toe separator, doubt: 1, not: [bunion, hammer, yoga, hammertoe, overlapping, corrector, brush]}
    - foot scrub
    - moisturizing sock / heel sock / spa sock
    - {kind: nail polish / nail lacquer, doubt: 2, not: [empty]}
    - pedicure kit / pedicure set
    - {kind: nail brush, doubt: 3, not: [art, acrylic, liner, kolinsky, dotting, design, gel, dust]}
    - {kind: nail file / emery board, doubt: 2, not: [baby, pet, dog]}
    - {kind: cuticle oil, doubt: 1}
    - {kind: cuticle pusher / cuticle nipper, doubt: 1}
    - {kind: foot scrubber / foot brush, doubt: 1, not: [boot, shoe]}
    - pedicure slipper
    - {kind: nail polish remover, doubt: 1}
    - {kind: paraffin bath, doubt: 3}
- title: A Long Hot Soak @ Let the Day Go
  context: relaxing bath and body pampering
  departments: [beauty, home]
  age: adult
  kinds:
    - {kind: bath bomb / bath fizzy, not: [mold, press, making]}
    - {kind: bath salt / epsom salt / bath soak, not: [foot, sitz, plant, empty, sinus]}
    - {kind: bubble bath / foaming bath / bath foam, not: [nail, lacquer, toy, machine]}
    - {kind: bath oil, not: [foot, sitz]}
    - {kind: bath pillow / bathtub pillow, not: [sitz]}
    - {kind: bathtub tray / bath caddy tray / bath tray / bathtub caddy, not: [vanity, soap dish, toilet]}
    - {kind: body scrub / sugar scrub / salt scrub / body polish, doubt: 1, not: [lip, scalp, foot, face scrub]}
    - {kind: body butter, doubt: 2}
    - {kind: aromatherapy candle / scented candle, doubt: 3, not: [birthday, citronella, odor, making, memorial, christmas, pumpkin, funny, prayer]}
    - bathrobe / bath robe / spa robe
    - {kind: bath brush / body brush, doubt: 1, not: [makeup, foundation, kabuki, tanning, tan, pet, dog, car]}
    - {kind: bath milk, doubt: 1, not: [storage, breast]}
    - bathtub overflow cover
    - {kind: body oil, doubt: 2, not: [shimmer, tanning, glitter, perfume, fragrance oil, cellulite]}
    - {kind: bath gift set / spa gift set, doubt: 1}
    - {kind: loofah / bath sponge, doubt: 1, not: [dish, kitchen, seed]}
    - {kind: bath tea, doubt: 1, not: [sitz, postpartum, foot]}
    - {kind: body lotion, doubt: 3, not: [tanning, tanner, sunscreen, spf, shimmer, glitter]}
    - {kind: exfoliating glove, doubt: 2, not: [tan, tanning]}
    - {kind: hair towel wrap, doubt: 3}
    - {kind: spa slipper, doubt: 1, not: [disposable, pedicure]}
    - {kind: bath sheet towel, doubt: 1}
- title: The Morning Shower @ Lather Rinse Go
  context: daily body wash and shower care
  departments: [beauty, health]
  not: [dog, pet, baby]
  kinds:
    - {kind: body wash / shower gel / body cleanser / shower cream, not: [dispenser, no rinse, rinse free]}
    - {kind: shampoo, doubt: 1, not: [dry, carpet, beard, lash, brush, wig, lice, no rinse, waterless, eyelash, car, pet, horse, upholstery, dispenser, bowl]}
    - {kind: conditioner, doubt: 1, not: [beard, lip, nail, lash, wig, leather, cuticle, brow, eyelash, fabric, lice, leave in, soil, dispenser, horse]}
    - {kind: bar soap / bath soap / beauty bar, not: [laundry, dish, stain, shave, shaving, mold]}
    - {kind: loofah / bath pouf / shower puff / bath sponge / shower sponge, not: [dish, kitchen, seed]}
    - {kind: deodorant / antiperspirant, doubt: 1, not: [shoe, foot, fridge, room, empty]}
    - {kind: body lotion / body cream / body moisturizer, doubt: 2, not: [tanning, tanner, shimmer, glitter, night, tan, bronzing, cellulite, slimming, pain]}
    - {kind: shower cap, not: [processing, highlighting, cast]}
    - {kind: exfoliating glove, not: [tan, tanning]}
    - {kind: back scrubber / body brush / bath brush / body scrubber, doubt: 1, not: [makeup, kabuki, tanning]}
    - {kind: shower steamer, doubt: 1, not: [night, sleep, bedtime, sinus, congestion]}
    - {kind: body mist / body spray, doubt: 4, not: [glitter, shimmer, tanning, insect, sunscreen, pillow]}
    - {kind: washcloth, doubt: 1, not: [dish, kitchen, rinse free, no rinse, incontinence, disposable, compressed]}
    - {kind: body scrub, doubt: 1}
    - {kind: face wash / facial cleanser, doubt: 1}
    - {kind: scalp massager / shampoo brush, doubt: 1, not: [electric, claw, wire, spider, scratcher, laser]}
    - {kind: hair towel / hair turban, doubt: 1}
    - {kind: shaving cream / shave gel, doubt: 3, not: [post, after]}
    - {kind: body powder, doubt: 4, not: [shimmer, glitter, highlighter]}
    - shower oil
    - {kind: soap saver, doubt: 1}
- title: Blowout at Home @ Good Hair Every Day
  context: hair dryers and heat styling
  departments: [beauty]
  kinds:
    - {kind: hair dryer / blow dryer / hairdryer, not: [nail, bonnet, pet, dog, hooded, wall mount, replacement]}
    - {kind: round brush, not: [makeup, nail, beard, foundation, paint, bath, facial]}
    - {kind: flat iron / hair straightener / straightening iron, doubt: 1, not: [beard, keratin treatment, relaxer, cast, steak, antique]}
    - {kind: curling iron / curling wand / curling tong / hair curler, doubt: 2, not: [eyelash, lash, heatless, flexi, perm]}
    - {kind: heat protectant / heat protection spray / heat protector, not: [exhaust, vinyl, leather]}
    - hot air brush / dryer brush
    - {kind: hair roller / hot roller, doubt: 2, not: [lint, derma, microneedle, heatless, perm]}
    - {kind: hairspray / hair spray, doubt: 1, not: [color, glitter, temporary, growth, removal, root touch, fiber, empty, wig, lice]}
    - sectioning clip
    - {kind: hair mousse / volumizing mousse / styling mousse, doubt: 1, not: [tanning, removal, braid, color, lock, curl]}
    - {kind: hair serum, doubt: 2, not: [growth, loss, regrowth, ingrown, inhibitor, scalp]}
    - paddle brush
    - {kind: dry shampoo, doubt: 4}
    - {kind: heat resistant mat, doubt: 2, not: [kitchen, soldering, trivet, counter, grill, stove]}
    - {kind: straightening brush, doubt: 1, not: [beard]}
    - {kind: hair diffuser, doubt: 3, not: [oil]}
    - {kind: vent brush, doubt: 1}
    - {kind: heat resistant glove, doubt: 2, not: [oven, bbq, grill, welding, kitchen, cooking, sublimation, work, fireplace]}
    - {kind: styling cream / blow dry cream, doubt: 2, not: [beard, curl defining, curly, pomade]}
    - {kind: volumizing spray / texturizing spray, doubt: 1}
    - {kind: hair dryer holder, doubt: 2, not: [pet, dog]}
    - {kind: blowout spray / blow dry spray / blow dry primer, not: [pet, dog]}
    - root lifter / root lift spray
- title: Curly Hair Wash Day @ Love Every Coil
  context: curly and natural hair care
  departments: [beauty]
  kinds:
    - {kind: curl cream / curling cream / curl activator / curl custard, not: [lash, eyelash, perm]}
    - {kind: leave in conditioner, doubt: 1, not: [beard, wig]}
    - {kind: curl shampoo / co wash / curly shampoo, not: [body, face, hand]}
    - {kind: deep conditioner / hair mask / hair masque, doubt: 2, not: [beard, wig, purple, color depositing, toning, straightening, blonde]}
    - {kind: hair diffuser, not: [oil]}
    - {kind: wide tooth comb, not: [beard]}
    - {kind: detangling brush / detangler brush, doubt: 1}
    - {kind: curl gel, not: [lash, eyelash, brow]}
    - hair towel / hair turban
    - satin bonnet / silk bonnet / hair bonnet
    - {kind: hair oil, doubt: 4, not: [beard, ingrown, removal, essential, loss, regrowth]}
    - {kind: scalp massager / shampoo brush, doubt: 1, not: [electric, claw, wire, spider, scratcher, laser]}
    - {kind: hair mister / hair spray bottle, doubt: 1, not: [hairspray, hold, plant]}
    - {kind: hair pick / afro comb, doubt: 1}
    - curl mousse / curl foam
    - {kind: curl refresher / curl spray, doubt: 1, not: [thermal, heat, iron]}
    - {kind: sulfate free shampoo, doubt: 4, not: [purple, beard, lash, dry shampoo, silver, dandruff, straight, volumizing, color, keratin, hair loss]}
    - {kind: flexi rod, doubt: 2}
    - {kind: detangler spray / detangling spray, doubt: 1, not: [wig, doll]}
    - {kind: processing cap / heat cap, doubt: 1, not: [highlighting, frosting, dye]}
    - {kind: hair butter, doubt: 1}
    - {kind: satin pillowcase, doubt: 3}
    - {kind: curl conditioner / curly conditioner, not: [lash, wig]}
- title: Braids and Updos @ Twist Pin and Go
  context: hair ties pins and braiding tools
  departments: [beauty, clothing]
  kinds:
    - {kind: bobby pin / hair grip, not: [wig]}
    - {kind: hair tie / hair elastic / ponytail holder, not: [cable]}
    - claw clip / hair claw / jaw clip / banana clip
    - {kind: scrunchie, doubt: 1}
    - bun maker / hair donut
    - {kind: tail comb, not: [lice, mane, horse]}
    - braiding hair / crochet hair / braid extension
    - {kind: edge control / edge gel, not: [shave, shaving, nail]}
    - {kind: barrette / hair clip, doubt: 1, not: [sectioning, salon, duckbill, extension, wig, volumizing, root, baby]}
    - {kind: hair stick / hair fork, not: [removal, root touch, concealer, dye, chalk, hairline, tinsel]}
    - teasing brush
    - braiding gel
    - {kind: hair bead / braid cuff, not: [wax, micro, silicone lined, removal, nano, link]}
    - ponytail extension / drawstring ponytail
    - hair wax stick
    - {kind: hair pin / hairpin, not: [wig, t pin]}
    - {kind: hair bow, doubt: 3, not: [baby, headband, violin, dog, holder]}
    - {kind: hair ribbon, doubt: 2}
    - {kind: hair net / hairnet, doubt: 2, not: [disposable, food, kitchen, wig, beard, sleep, bouffant, catering, chef]}
    - {kind: hair rubber band, not: [horse, mane, dog]}
    - {kind: braiding tool, not: [paracord, leather, kumihimo, fishing, bracelet]}
    - {kind: hairspray / hair spray, doubt: 2, not: [color, glitter, temporary, growth, removal, root touch, fiber, empty, wig, lice]}
    - bun extension / messy bun hairpiece
    - {kind: side comb, not: [dryer, clipper, attachment]}
- title: Coloring Your Hair @ A Fresh New Shade
  context: hair dye and color care
  departments: [beauty]
  kinds:
    - {kind: hair dye / permanent hair color / permanent hair colour / hair color / hair colour / haircolor, not: [extension, wig, shampoo, beard, mustache, eyebrow, brow, eyelash, dog, pet]}
    - {kind: tint brush / hair dye brush / hair coloring brush, not: [brow, eyebrow, lash, lip, detangling]}
    - tint bowl / hair dye bowl
    - root touch up / root concealer / root cover
    - {kind: purple shampoo / silver shampoo / toning shampoo, doubt: 1}
    - color safe shampoo / color protect shampoo / color care shampoo / color treated shampoo
    - color depositing conditioner
    - {kind: hair toner, not: [scalp, growth]}
    - highlighting cap
    - {kind: hair foil, not: [shaver, razor, trimmer, tinsel]}
    - {kind: salon cape, doubt: 2, not: [umbrella, makeup, kid, cutting]}
    - {kind: hair gloss, doubt: 3, not: [lip, shine spray, serum, spray, pomade]}
    - {kind: henna hair color, not: [beard, eyebrow, tattoo]}
    - {kind: sectioning clip, doubt: 3}
    - {kind: hair applicator bottle, doubt: 1, not: [oil]}
    - {kind: hair developer / cream developer, not: [brow, eyebrow, lash]}
    - {kind: hair bleach / hair lightener, not: [facial, body, face, arm]}
    - {kind: hair chalk, doubt: 1}
    - hair color remover
    - color safe conditioner / color protect conditioner
    - {kind: processing cap, doubt: 1}
    - {kind: hair color spray / hair color wax, doubt: 1}
    - {kind: bond repair treatment, doubt: 3}
    - {kind: hair coloring kit / hair highlighting kit, not: [beard, eyebrow, doll]}
- title: Home Barbershop @ A Sharp Cut Anytime
  context: hair cutting clippers and barber tools
  departments: [beauty, health]
  not: [dog, pet]
  kinds:
    - {kind: hair clipper, not: [nail, nose, body, groin, pubic, horse, livestock, sheep]}
    - {kind: hair cutting scissors / barber shears / hair scissors / hair shears / hairdressing scissors, not: [nose, eyebrow, ear]}
    - barber cape / haircut cape / salon cape / hair cutting cape
    - {kind: thinning shears / thinning scissors, not: [garden, pruning, bonsai, horse]}
    - clipper guard / guide comb / clipper comb
    - barber comb / cutting comb
    - neck duster
    - {kind: hair trimmer, doubt: 1, not: [nose, bikini, pubic, facial, body, groin, ball, eyebrow, ear, split end, leg, intimate]}
    - {kind: clipper oil, not: [horse, livestock, hedge]}
    - {kind: neck strip, not: [lift, wrinkle, tape]}
    - {kind: barber mirror / self cut mirror, not: [station]}
    - {kind: hair spray bottle, doubt: 1, not: [hairspray, hold]}
    - {kind: pomade, doubt: 3, not: [brow, eyebrow, edge]}
    - {kind: hair clay / hair wax / hair paste, doubt: 4, not: [removal, waxing, bead, strip, depilatory, color, dye, mask, nose]}
    - {kind: straight razor / barber razor, doubt: 1, not: [eyebrow]}
    - {kind: foil shaver / head shaver, doubt: 1, not: [women, lady, bikini, leg]}
    - {kind: clipper blade, doubt: 1, not: [nail, horse, livestock, sheep, cattle, hedge]}
    - {kind: sectioning clip, doubt: 3}
    - {kind: fade brush / barber brush, not: [shave, shaving]}
    - {kind: hair gel / styling gel, doubt: 4, not: [brow, eyebrow, removal, color, dye, glitter, aloe vera gel, braid, curl, edge]}
    - haircut kit / hair cutting kit
    - barber apron
- title: The Perfect Shave @ Smooth Start to the Day
  context: men's shaving and aftershave care
  departments: [beauty, health]
  gender: male
  kinds:
    - {kind: razor, doubt: 1, not: [eyebrow, bikini, dermaplaning, scraper, utility, thinning, hair cutting, back shaver, body, pubic, groin, callus, prep, women, lady, scooter, wire, knife]}
    - {kind: shaving cream / shaving foam / shave gel / shave cream / shaving gel / shave foam / shave butter, not: [bikini, intimate, pubic, women]}
    - aftershave / after shave / post shave balm
    - shaving brush / shave brush
    - {kind: razor blade / razor cartridge, doubt: 1, not: [scraper, utility, industrial, eyebrow, dermaplaning, callus, hair cutting, women, lady, knife, box cutter, carton]}
    - {kind: electric shaver / foil shaver / rotary shaver, doubt: 1, not: [fabric, lint, bikini, back, groin, pubic, callus, eyebrow, women, lady, sweater]}
    - {kind: shaving soap / shave soap, not: [body wash]}
    - pre shave oil / shave oil / shaving oil
    - shaving bowl / shaving mug
    - razor stand / shaving stand
    - alum block / styptic pencil
    - {kind: shaving mirror, doubt: 1}
    - {kind: razor bump treatment, doubt: 1, not: [bikini]}
    - {kind: shaving kit / shaving set, not: [bikini, pubic]}
    - {kind: shaver head, doubt: 1, not: [bikini, back, fabric]}
    - {kind: razor case, doubt: 1, not: [phone, scooter]}
    - razor strop
    - {kind: shaving towel / barber towel, doubt: 2}
- title: Taming the Beard @ Well Kept Whiskers
  context: beard and mustache grooming
  departments: [beauty, health]
  gender: male
  kinds:
    - beard oil
    - {kind: beard trimmer / mustache trimmer / stubble trimmer, not: [pubic, groin]}
    - beard balm / beard butter / beard wax / beard cream
    - {kind: beard brush, not: [shaving, color gel, dye]}
    - {kind: beard comb / mustache comb, not: [press, wig]}
    - beard wash / beard shampoo / beard soap
    - mustache wax / moustache wax
    - beard scissors / mustache scissors
    - beard conditioner / beard softener
    - beard shaping tool
    - {kind: beard bib / beard apron, not: [costume, net]}
    - beard straightener
    - {kind: beard dye / beard color, not: [costume, fake]}
    - {kind: beard kit, not: [costume, fake, ornament]}
    - beard growth serum
    - {kind: straight razor / shavette, doubt: 3, not: [eyebrow, thinning]}
    - beard roller
    - {kind: beard pencil / beard filler, not: [costume]}
    - {kind: shave gel / shaving gel, doubt: 4, not: [bikini, intimate, leg]}
- title: Getting Silky Smooth @ Wax Shave and Soothe
  context: body waxing and hair removal
  departments: [beauty, health]
  kinds:
    - {kind: wax strip / waxing strip, not: [dental, orthodontic, braces, candle, sealing]}
    - {kind: wax warmer / wax heater / wax pot, not: [candle, scented, paraffin, fragrance, melt, tart, seal, sealing, ski, dental]}
    - {kind: wax bead / hair removal hard wax / wax bean / depilatory wax, not: [candle, soy, sealing, seal, beeswax pellet, paraffin, styling, pomade, mustache, car, carnauba, furniture, floor]}
    - epilator
    - hair removal cream / depilatory cream
    - bikini trimmer
    - ipl device / laser hair remover / ipl hair removal
    - {kind: women razor / women shaver / lady shaver, not: [fabric]}
    - ingrown hair treatment / ingrown hair serum
    - {kind: waxing applicator / waxing spatula / waxing stick / wax spatula, not: [car, styling, flyaway, slick, polish, detailing, furniture, ski, carving, dental]}
    - after wax oil
    - facial hair remover
    - sugar wax / sugaring paste
    - {kind: exfoliating mitt / exfoliating glove, doubt: 4, not: [tan, tanning]}
    - {kind: waxing kit, not: [paraffin, candle, styling, seal, car, ski, snowboard, surf]}
    - {kind: shaving cream / shave gel, doubt: 4, not: [beard, men, post, after, aftershave]}
    - {kind: eyebrow tweezers / ingrown hair tweezers / slant tweezers, doubt: 2, not: [lash, nail, splinter, tick, electronics, craft, blackhead, eyelash]}
    - {kind: dermaplaning tool / eyebrow razor, doubt: 1}
    - {kind: ingrown hair scrub / bikini scrub, doubt: 1, not: [foot, lip, scalp]}
    - crystal hair eraser
    - pre wax cleanser
- title: A Brighter Smile @ Brush Floss Shine
  context: oral care and teeth whitening
  departments: [health, beauty]
  not: [dog, pet, cat]
  kinds:
    - {kind: toothbrush / tooth brush, not: [denture, detailing, gun, costume, grout]}
    - {kind: toothpaste, not: [empty]}
    - {kind: dental floss / dental tape, not: [embroidery]}
    - {kind: mouthwash / mouth rinse, not: [dispenser]}
    - water flosser / oral irrigator / water pick
    - {kind: whitening strip / whitestrips, not: [nose, skin]}
    - tongue scraper / tongue cleaner
    - {kind: floss pick / dental pick, not: [gun, hobby, craft]}
    - interdental brush
    - teeth whitening kit / teeth whitening light
    - {kind: whitening pen, not: [nail, skin, spot, grout]}
    - toothbrush head
    - toothbrush sanitizer
    - {kind: breath spray, doubt: 3}
    - {kind: whitening gel, not: [skin, underarm, face, body, intimate, armpit, spot, aloe]}
    - {kind: tooth powder / whitening powder, doubt: 1, not: [skin, face, mask, laundry, soap, denture, armpit]}
    - {kind: toothbrush case / toothbrush cover, doubt: 2, not: [denture]}
    - {kind: toothbrush holder, doubt: 3}
    - {kind: plaque remover / dental scaler, doubt: 1, not: [handpiece]}
    - {kind: dental mirror, doubt: 3, not: [photography, disposable]}
    - {kind: toothpaste squeezer, doubt: 2}
    - teeth whitening tray
