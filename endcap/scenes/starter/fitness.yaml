# Model-written starter scenes: fitness and training.
- title: Home Gym @ Get Strong Without Leaving
  context: strength training equipment for home workouts
  departments: [sports]
  kinds:
    - {kind: dumbbell / dumbell / hand weight, not: [water, aquatic, pool, necklace, keychain]}
    - kettlebell
    - {kind: resistance band / exercise band / workout band / resistance tube, not: [face, jaw, finger, swim]}
    - weight bench / workout bench
    - pull up bar / chin up bar / pullup bar
    - {kind: exercise mat / workout mat / fitness mat / gym mat, not: [treadmill, baby, play]}
    - ab roller / ab wheel
    - push up bar / push up board / push up handle / pushup bar
    - {kind: medicine ball / slam ball / wall ball, not: [lacrosse, sticky]}
    - {kind: jump rope / skipping rope, doubt: 1}
    - gym flooring / gym floor tile
    - suspension trainer
    - dumbbell rack / weight rack
    - {kind: exercise ball / stability ball / balance ball, not: [hand, stress, finger, squeeze, birthing, hamster, jaw]}
    - dip station / dip bar
    - {kind: barbell, not: [piercing, necklace, tongue, nipple]}
    - {kind: weight plate, not: [canopy, umbrella, tent, scuba, golf]}
    - weighted vest / weight vest
    - {kind: ankle weight, not: [scuba, diving]}
    - {kind: hand grip strengthener / grip trainer, doubt: 1}
    - power tower
    - cable attachment / tricep rope
    - workout glove / gym glove
    - {kind: balance trainer, doubt: 1, not: [surf, golf]}
    - workout sandbag
- title: Heavy Lifting Day @ Chase a New Best
  context: barbell weightlifting and powerlifting equipment
  departments: [sports, clothing]
  kinds:
    - {kind: barbell / olympic bar, not: [piercing, shirt, necklace, tongue, nipple, aquatic, pool]}
    - {kind: weight plate / bumper plate / olympic plate, not: [canopy, umbrella, tent, scuba, golf, vest]}
    - {kind: weightlifting belt / lifting belt / powerlifting belt / gym belt, not: [transfer, gait, patient, warehouse, running]}
    - {kind: lifting strap, not: [furniture, moving, sling, crane, rigging, hoist, face, kayak, leg lifter]}
    - {kind: wrist wrap, not: [boxing, ice, carpal, bowling, mma]}
    - squat rack / power rack / power cage / squat stand
    - barbell collar / barbell clamp / barbell clip
    - {kind: lifting glove / weightlifting glove / gym glove / workout glove, doubt: 1}
    - {kind: knee wrap / weightlifting knee sleeve, doubt: 1, not: [ice, heated, cold, heating]}
    - {kind: gym chalk / liquid chalk, doubt: 1, not: [marker, pool, billiard]}
    - barbell pad / squat pad
    - weightlifting shoe
    - dip belt
    - {kind: curl bar, doubt: 1, not: [hair]}
    - trap bar / hex bar
    - {kind: dumbbell, doubt: 1, not: [neoprene, water, aquatic, pool, vinyl, aerobic]}
    - {kind: weight bench, doubt: 1}
    - {kind: kettlebell, doubt: 2}
    - {kind: plate rack / weight tree, not: [dish, kitchen, display, license]}
    - {kind: landmine attachment, doubt: 1}
    - lifting elbow sleeve
    - {kind: lifting hook, not: [crane, hoist, rigging, chain, swivel]}
    - deadlift jack
- title: Morning Yoga @ Breathe, Stretch, Begin
  context: yoga mats, props and clothing
  departments: [sports, clothing]
  kinds:
    - yoga mat
    - yoga block / yoga brick
    - yoga strap / yoga belt / stretching strap
    - {kind: yoga pant / yoga legging / yoga capri / yoga tights, doubt: 1, not: [dress pant, office, work, business]}
    - yoga towel
    - yoga bolster
    - yoga wheel
    - {kind: yoga top / yoga tank / yoga shirt, doubt: 1}
    - yoga sock
    - yoga mat bag / yoga bag
    - yoga blanket
    - {kind: meditation cushion / zafu / meditation pillow, doubt: 1}
    - {kind: yoga bra / sports bra, doubt: 2, not: [high impact, running]}
    - {kind: yoga short, doubt: 1}
    - yoga knee pad
    - yoga mat strap / yoga mat sling
    - yoga mat cleaner
    - {kind: yoga ball, doubt: 2, not: [chair, massage]}
    - {kind: yoga headband, doubt: 1, not: [winter, ear warmer]}
    - {kind: yoga hammock / yoga swing, doubt: 2}
    - {kind: yoga jumpsuit, doubt: 2}
    - {kind: yoga eye pillow / meditation eye pillow, doubt: 1}
- title: Pilates Class @ Strong from the Core
  context: pilates and barre equipment and clothing
  departments: [sports, clothing]
  kinds:
    - {kind: pilates ring / pilates circle / magic circle, not: [fidget, trick]}
    - pilates ball
    - pilates mat
    - {kind: pilates sock / barre sock / grip sock / yoga sock, doubt: 1, not: [soccer, football, baby, toddler, hospital, basketball, trampoline, slipper, hockey]}
    - pilates bar
    - pilates reformer
    - {kind: ankle weight / wrist weight, doubt: 1, not: [scuba, diving]}
    - {kind: resistance loop band / booty band / resistance band / exercise band, doubt: 3, not: [pull up, pullup, powerlifting, swim, finger]}
    - {kind: core slider / gliding disc / exercise slider, doubt: 1}
    - {kind: foam roller, doubt: 3, not: [hair, paint]}
    - {kind: workout legging / yoga pant / yoga legging, doubt: 1}
    - {kind: neoprene dumbbell / hand weight, doubt: 3, not: [water, aquatic, pool, cast iron hex]}
    - {kind: ballet barre, doubt: 3}
    - {kind: yoga mat / exercise mat, doubt: 1, not: [treadmill, equipment, puzzle, interlocking]}
    - {kind: yoga block, doubt: 3}
    - {kind: workout tank top, doubt: 3, not: [stringer, bodybuilding, sauna]}
    - {kind: sports bra, doubt: 1, not: [high impact, running]}
    - {kind: stability ball / exercise ball, doubt: 3, not: [hand, stress, finger, squeeze, birthing, chair, slam, medicine]}
    - {kind: balance pad / balance disc, doubt: 4, not: [wiggle, sensory, seat]}
    - {kind: thigh toner, doubt: 4}
- title: Out for a Run @ One More Mile
  context: running shoes, clothing and accessories
  departments: [sports, clothing, electronics]
  kinds:
    - running shoe / running trainer / running sneaker / jogging shoe
    - running short
    - running shirt / running top / running tee / running tank
    - {kind: running sock / athletic sock, doubt: 1, not: [soccer, football, baseball, softball, basketball, hockey, ski, volleyball]}
    - running tights / running legging
    - {kind: sports bra, doubt: 1, not: [low impact, light support, sleep, nursing]}
    - {kind: running belt / running waist pack / running fanny pack, not: [treadmill]}
    - {kind: running watch / gps watch, not: [golf, dive, aviation, marine]}
    - {kind: phone armband / running armband, not: [scanner, warehouse]}
    - {kind: sport earbud / running headphone / running earbud / sport headphone / bone conduction headphone, not: [swimming, sleep]}
    - running jacket
    - running hat / running cap
    - {kind: reflective running vest / running light / reflective armband, not: [daytime, drl, trailer, truck, boat, board, navigation, marker]}
    - {kind: running water bottle / handheld water bottle, doubt: 1}
    - {kind: running glove, not: [football, receiver]}
    - running headband
    - {kind: hydration vest / running hydration pack, not: [tactical]}
    - running sunglasses
    - {kind: running pant, doubt: 1}
    - {kind: running skort / running skirt, doubt: 1}
    - running insole
    - {kind: fitness tracker, doubt: 2}
    - {kind: running neck gaiter, doubt: 1}
- title: Marathon Day @ Fuel for the Finish Line
  context: endurance race nutrition and running accessories
  departments: [sports, health, grocery, clothing]
  kinds:
    - {kind: energy gel, not: [shower, face, eye]}
    - {kind: electrolyte tablet / electrolyte powder / electrolyte drink / electrolyte mix / hydration powder, doubt: 1, not: [hangover, pediatric]}
    - {kind: hydration vest / running vest, not: [weighted, weight, puffer, insulated, heated, fleece]}
    - race number belt / race bib belt
    - anti chafe balm / anti chafing stick / anti chafe stick / chafing cream
    - {kind: running compression sock / calf sleeve / running sock, doubt: 1, not: [medical, soccer, football, nurse]}
    - {kind: energy chew, not: [focus, gaming]}
    - {kind: marathon running shoe / road running shoe / running shoe, doubt: 2, not: [spike, sprint, trail]}
    - running singlet / running tank
    - {kind: blister plaster / blister bandage, doubt: 1}
    - {kind: soft flask, not: [liquor]}
    - {kind: heart rate monitor, doubt: 2, not: [fetal, doppler, oximeter, blood pressure, ekg]}
    - running visor
    - {kind: no tie lace / elastic lace, doubt: 3, not: [dress, trim, boot]}
    - {kind: medal hanger / medal holder / medal display, doubt: 2, not: [gymnastics, wrestling, soccer, dance, swimming, military, karate, taekwondo]}
    - {kind: running short, doubt: 1}
    - {kind: gps running watch, not: [golf]}
    - {kind: running sunglasses, doubt: 1}
    - {kind: running hat / running cap, doubt: 1}
    - {kind: kinesiology tape, doubt: 2}
    - {kind: hydration belt / running belt, not: [treadmill]}
    - {kind: energy bar, doubt: 2}
    - running arm sleeve
    - {kind: salt tablet, doubt: 1, not: [softener, pool, neti, nasal, brine]}
- title: Indoor Cardio @ Get Your Heart Pumping
  context: cardio machines and aerobic exercise equipment
  departments: [sports, electronics]
  kinds:
    - {kind: treadmill / walking pad, not: [dog, cat]}
    - exercise bike / stationary bike / indoor cycling bike / spin bike / recumbent bike
    - rowing machine / rower
    - {kind: elliptical, not: [chainring]}
    - {kind: stepper, not: [motor]}
    - jump rope / skipping rope / speed rope
    - {kind: aerobic step / step platform, not: [ladder, rv, work]}
    - {kind: fitness trampoline / rebounder / mini trampoline, doubt: 1, not: [soccer, lacrosse, baseball, volleyball, basketball, tennis, net]}
    - {kind: heart rate monitor, doubt: 1, not: [fetal, doppler, oximeter, blood pressure, ekg]}
    - {kind: fitness tracker / activity tracker / fitness watch / pedometer, doubt: 2}
    - treadmill mat / exercise equipment mat
    - weighted hula hoop / fitness hoop / exercise hoop
    - {kind: battle rope, doubt: 1}
    - {kind: pedal exerciser, doubt: 1}
    - {kind: plyo box / plyometric box, doubt: 2}
    - {kind: ankle weight, doubt: 5, not: [scuba, diving]}
    - exercise bike seat cushion
    - {kind: treadmill lubricant, doubt: 2}
    - {kind: gym towel, doubt: 3, not: [golf, beach]}
    - vertical climber
- title: Off to the Gym @ Pack It and Go
  context: gym bags, bottles and workout clothing
  departments: [sports, clothing, luggage, kitchen]
  kinds:
    - {kind: gym bag / sports duffel / gym duffel / gym duffle, not: [sandbag, punching, hockey, baseball, bat]}
    - {kind: shaker bottle / protein shaker / shaker cup, not: [cocktail, spice, salt, seasoning, sugar, cheese]}
    - {kind: gym towel / sweat towel / workout towel, not: [golf, beach]}
    - {kind: workout shirt / gym shirt / athletic shirt / workout top, not: [fishing, golf, swim, cycling]}
    - gym short / workout short / athletic short / training short
    - workout legging / gym legging / yoga pant / athletic legging
    - sports bra
    - {kind: training shoe / gym shoe / cross trainer shoe / workout shoe, doubt: 1, not: [soccer, baseball, turf, cleat, wrestling, ballet]}
    - workout glove / gym glove
    - {kind: sports water bottle / gym water bottle, doubt: 1, not: [bike, bicycle, cycling, hockey]}
    - {kind: locker lock / gym padlock, not: [cam, cabinet, hitch, axle]}
    - {kind: athletic sock / sports sock, doubt: 1, not: [soccer, football, baseball, softball, hockey, ski, hiking, volleyball]}
    - {kind: sweatband / sports headband, doubt: 1, not: [hard hat, helmet, welding, ear warmer, winter, headphone]}
    - {kind: jogger / sweatpant / track pant, doubt: 2, not: [stroller, baby, scrub, pajama, sherpa, work, golf, hiking]}
    - {kind: workout tank top, doubt: 1}
    - {kind: workout hoodie / track jacket, doubt: 1}
    - {kind: compression shirt, doubt: 1, not: [padded, football, gynecomastia, shapewear, surgery, swim]}
    - {kind: drawstring backpack / gym sack, doubt: 2}
    - {kind: shower shoe / shower slide, doubt: 1}
    - {kind: lifting strap, doubt: 1, not: [furniture, moving, sling, crane, rigging, hoist, kayak]}
    - {kind: phone armband, doubt: 1}
    - {kind: resistance band, doubt: 2}
- title: Post-Workout Recovery @ Roll, Stretch and Refuel
  context: muscle recovery and sports therapy products
  departments: [sports, health]
  kinds:
    - {kind: foam roller, not: [hair, paint]}
    - massage gun / percussion massager
    - {kind: massage ball / lacrosse ball, not: [stress, fidget, facial, nocsae, game, practice]}
    - {kind: muscle roller stick / massage stick / muscle roller / massage roller, not: [face, facial, jade, eye, derma, cellulite]}
    - stretching strap / stretch strap / yoga strap
    - {kind: kinesiology tape, doubt: 1}
    - {kind: ice pack / cold pack, doubt: 2, not: [lunch, cooler, breast, perineal, eye, face, jaw, migraine, headache, wisdom, insulin, shipping, hemorrhoid, surgery]}
    - {kind: protein powder / whey protein / protein shake, doubt: 1}
    - {kind: muscle rub / muscle balm / pain relief gel / pain relief cream, doubt: 2, not: [oral, tooth, hemorrhoid, tattoo, burn, sunburn, neuropathy, canker]}
    - {kind: epsom salt, doubt: 1, not: [plant, garden, fertilizer]}
    - {kind: compression sleeve, doubt: 3, not: [sun, uv, tattoo, lymphedema, padded, slimming, gaming, bunion]}
    - {kind: acupressure mat, doubt: 2}
    - {kind: ice bath / cold plunge tub, not: [face, facial]}
    - {kind: calf stretcher / slant board, doubt: 1, not: [writing, reading]}
    - {kind: bcaa / recovery drink, doubt: 2, not: [hangover]}
    - {kind: protein bar, doubt: 2}
    - {kind: electrolyte powder / electrolyte drink, doubt: 1, not: [hangover, pediatric]}
    - {kind: creatine, doubt: 1}
    - {kind: tens unit / muscle stimulator, doubt: 2, not: [abs, abdominal, facial, face, kegel, pelvic, hip trainer]}
    - {kind: heating pad, doubt: 2, not: [menstrual, period, eye, mattress, reptile, seedling]}
    - {kind: compression boot / leg massager, doubt: 2}
    - {kind: recovery slide / recovery sandal, doubt: 1}
    - {kind: compression sock, doubt: 2, not: [diabetic, embolism, nurse, maternity, pregnancy, flight, zipper]}
    - {kind: shaker bottle, doubt: 2, not: [cocktail, spice, salt, seasoning]}
- title: Swimming Laps @ Own Your Lane
  context: swim training equipment and competitive swimwear
  departments: [sports, clothing]
  kinds:
    - {kind: swim goggle / swimming goggle, not: [snorkel, scuba, nose cover, diving mask]}
    - {kind: swim cap / swimming cap / bathing cap, not: [shower, flower, floral, turban, sun]}
    - {kind: athletic swimsuit / training swimsuit / racing swimsuit / competition swimsuit / racerback swimsuit, doubt: 1}
    - {kind: swim jammer / swim brief / jammer, doubt: 1, not: [diaper, thong, sexy, incontinence]}
    - {kind: kickboard / kick board, not: [scooter]}
    - pull buoy
    - {kind: swim fin / training fin / swimming fin / swim flipper, doubt: 1, not: [scuba, mermaid, monofin, bodyboard, freediving, shark]}
    - {kind: swim paddle / hand paddle, not: [kayak, canoe, board, pickleball]}
    - {kind: nose clip, not: [snoring, snore, shaper, cpap, lifter]}
    - swimming ear plug / swimming earplug / swim ear plug / swim earplug
    - {kind: swim bag, doubt: 1}
    - {kind: swim towel / swimming towel, doubt: 1, not: [beach, poncho]}
    - swimmer snorkel / training snorkel
    - {kind: swim parka, doubt: 1}
    - {kind: swim belt / aqua belt, doubt: 3, not: [toddler, bubble]}
    - {kind: swim glove / webbed glove, doubt: 2, not: [scuba, surfing, wetsuit, thermal]}
    - {kind: anti fog spray, doubt: 2, not: [windshield, car, hockey, paintball, helmet, mirror]}
    - {kind: goggle case, doubt: 1, not: [ski, snowboard, snow, motocross, fpv, vr]}
    - {kind: lap counter, doubt: 2, not: [slot car, knitting, golf]}
    - swim parachute / swim tether
- title: Boxing Training @ Step Into the Ring
  context: boxing and kickboxing training equipment
  departments: [sports]
  kinds:
    - {kind: boxing glove / kickboxing glove, not: [mini, keychain, inflatable, autographed, signed]}
    - {kind: punching bag / punch bag / boxing bag / boxing heavy bag, not: [desktop, desk, bop, duffel, duffle]}
    - {kind: hand wrap / handwrap / boxing wrap, not: [ice, arthritis, heated, stretch film, carpal]}
    - focus mitt / punch mitt / boxing pad / punching mitt / focus pad / boxing mitt
    - {kind: mouthguard / mouth guard / gum shield, doubt: 1, not: [grinding, night, bruxism, snoring, whitening, lip guard, strap]}
    - boxing headgear / boxing head guard
    - {kind: speed bag / speed ball, not: [golf, tennis, baseball]}
    - {kind: jump rope / skipping rope, doubt: 2}
    - boxing shoe / boxing boot
    - boxing short / boxing trunk
    - {kind: reflex ball, not: [baseball, agility]}
    - heavy bag stand / punching bag hanger
    - {kind: boxing timer / interval timer, not: [kitchen, camera, shutter]}
    - {kind: mma glove / punching bag glove / heavy bag glove, doubt: 2}
    - {kind: kick pad / thai pad / strike shield, doubt: 2, not: [drum, scooter, surfboard, traction, football, door, seat]}
    - {kind: groin protector / groin guard, doubt: 2, not: [cricket, baseball, hockey, lacrosse]}
    - double end bag
    - {kind: boxing body protector, doubt: 1}
    - {kind: knuckle guard, doubt: 2, not: [motorcycle, motocross, knife, atv]}
    - {kind: glove deodorizer, doubt: 1}
    - {kind: kickboxing shin guard, doubt: 2}
- title: Martial Arts Class @ Earn the Next Belt
  context: martial arts uniforms and sparring protection
  departments: [sports, clothing]
  kinds:
    - {kind: karate uniform / karate gi / taekwondo uniform / martial arts uniform / kung fu uniform / dobok, not: [costume]}
    - jiu jitsu gi / bjj gi / judo gi
    - karate belt / martial arts belt / bjj belt / taekwondo belt / judo belt / jiu jitsu belt
    - sparring glove / mma glove / karate glove / taekwondo glove
    - {kind: kick pad / kick shield / kicking target / strike pad, not: [drum, scooter, surfboard, traction, football, door, seat]}
    - sparring shin guard / mma shin guard / kickboxing shin guard
    - sparring headgear / taekwondo helmet
    - {kind: mouthguard / mouth guard / gum shield, doubt: 1, not: [grinding, night, bruxism, snoring, whitening, lip guard, strap]}
    - {kind: groin guard / groin protector, not: [cricket, baseball, hockey, lacrosse]}
    - taekwondo chest guard / karate chest protector
    - rebreakable board / breaking board
    - bjj rash guard / mma rash guard
    - mma short / muay thai short
    - martial arts shoe / taekwondo shoe
    - {kind: punching bag / kickboxing bag / boxing heavy bag, doubt: 2, not: [desktop, desk, bop, duffel, duffle]}
    - {kind: hand wrap, doubt: 2, not: [ice, arthritis, heated, stretch film, carpal]}
    - sparring foot guard / sparring boot
    - grappling dummy
    - {kind: belt display rack, doubt: 1, not: [closet, wrestling, championship]}
    - {kind: leg stretcher, doubt: 1, not: [plantar, foot rocker]}
    - martial arts pant / karate pant
    - martial arts bag
- title: Gymnastics Practice @ Stick the Landing
  context: gymnastics mats, apparatus and leotards
  departments: [sports, clothing]
  kinds:
    - gymnastics leotard / gymnastics unitard / biketard
    - {kind: gymnastics mat / tumbling mat / air track / crash mat, not: [bouldering, climbing, physics, sensory]}
    - {kind: balance beam, not: [scale, stepping stone, obstacle]}
    - {kind: gymnastics bar / kip bar, not: [pull up, doorway]}
    - {kind: gymnastics grip, doubt: 1}
    - {kind: gymnastic ring, doubt: 3}
    - {kind: gym chalk / liquid chalk / chalk ball, doubt: 3, not: [marker, billiard, pool]}
    - {kind: gymnastics short, doubt: 1}
    - {kind: gymnastics ribbon / dance ribbon, doubt: 1, not: [hair, award]}
    - {kind: parallette, doubt: 3}
    - gymnastics bag
    - gymnastics wristband / gymnastics wrist support
    - {kind: leg stretcher / ballet stretch band, doubt: 3, not: [plantar, foot rocker]}
    - {kind: gymnastics shoe, doubt: 1}
    - gymnastics hoop
    - {kind: gymnastics ball, doubt: 1, not: [yoga, stability, birthing, chalk]}
    - {kind: incline mat / cheese mat, not: [treadmill, charcuterie]}
    - gymnastics springboard
    - {kind: gymnastics legging, doubt: 1}
