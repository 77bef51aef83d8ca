# Model-written starter scenes: baby, pregnancy and nursery.
- title: Expecting a Baby @ Nine Months in Comfort
  context: maternity wear and pregnancy care
  departments: [baby, clothing, health, beauty]
  gender: female
  kinds:
    - pregnancy pillow / maternity pillow / pregnancy body pillow
    - maternity dress
    - maternity legging
    - maternity jean / maternity pant / maternity trouser
    - maternity top / maternity shirt / maternity tee / maternity tank / maternity blouse
    - {kind: maternity belt / pregnancy belly band / belly band / pregnancy support belt, not: [dog, hernia, holster]}
    - prenatal vitamin / prenatal multivitamin / prenatal supplement / prenatal dha
    - stretch mark cream / belly butter / belly oil / stretch mark oil
    - maternity bra
    - pregnancy journal
    - maternity underwear / maternity panty
    - maternity swimsuit
    - maternity short
    - maternity pajama / maternity nightgown
    - maternity sweater / maternity hoodie
    - maternity skirt
    - maternity coat / maternity jacket
    - pregnancy wedge
    - pregnancy tea
    - morning sickness relief / anti nausea band
    - waistband extender
- title: Postpartum Recovery @ Looking After Mom
  context: postpartum care for new mothers
  departments: [baby, health, clothing]
  gender: female
  kinds:
    - peri bottle
    - postpartum underwear / postpartum panty
    - postpartum pad / maternity pad
    - postpartum belly wrap / postpartum belt / postpartum girdle / postpartum belly band / abdominal binder
    - sitz bath
    - perineal ice pack / perineal cold pack
    - perineal spray
    - witch hazel pad
    - nursing nightgown / nursing pajama
    - maternity robe
    - nipple cream / nipple balm / nipple butter
    - nursing bra
    - postnatal vitamin
    - donut cushion / donut pillow
    - postpartum legging
    - nursing pad / breast pad
    - delivery gown / labor gown
    - postpartum recovery kit
    - scar sheet / scar gel
    - lactation supplement / lactation tea
    - nursing tank / nursing camisole
- title: Setting Up the Nursery @ A Room to Grow In
  context: baby nursery furniture and decor
  departments: [baby, home]
  age: baby
  kinds:
    - {kind: crib / cot bed, not: [doll, nativity]}
    - crib mattress / cot mattress
    - changing table
    - nursery glider / nursing chair / glider rocker / nursery rocking chair
    - crib mobile / cot mobile / baby mobile / nursery mobile / musical mobile
    - crib bedding / cot bedding
    - nursery rug
    - nursery wall decal / nursery wall art / nursery wall sticker / nursery print
    - nursery lamp
    - baby hanger
    - nursery hamper / nursery basket / nursery storage bin
    - crib skirt / crib dust ruffle
    - nursery dresser
    - baby closet divider
    - nursery curtain
    - crib sheet / cot sheet
    - baby blanket / crib blanket
    - bassinet
    - changing pad
    - nursery night light / baby night light
    - diaper stacker / diaper caddy
    - nursery shelf / nursery bookshelf
    - crib quilt / crib comforter
    - baby monitor
- title: Baby's Bedtime @ Sleep Tight Little One
  context: baby sleep and soothing at night
  departments: [baby, clothing]
  age: baby
  kinds:
    - swaddle / swaddle blanket / swaddle wrap / swaddling blanket
    - sleep sack / baby sleeping bag / wearable baby blanket / sleepsack / sleep bag / wearable blanket
    - baby monitor
    - bassinet / moses basket / bedside sleeper
    - crib sheet / cot sheet
    - white noise machine / sound machine
    - night light / nightlight
    - {kind: pacifier / baby dummy, not: [clip, holder, case, wipe]}
    - baby pajama / baby sleepsuit / baby footie / footed pajama / baby sleeper
    - crib mattress protector / crib mattress pad
    - crib soother / sleep soother
    - bassinet sheet
    - nursery thermometer
    - {kind: crib / cot bed, not: [doll]}
    - crib mattress / cot mattress
    - crib mobile / cot mobile
    - baby nightgown / sleeper gown
    - playard sheet / pack play sheet
    - bassinet mattress
    - star projector
- title: Baby's Bath Time @ Splish Splash
  context: baby bathing and skin care
  departments: [baby, toys, beauty]
  age: baby
  kinds:
    - baby bathtub / baby bath tub / infant tub / infant bathtub / baby bather
    - {kind: hooded towel / baby towel, not: [adult, hair]}
    - baby washcloth / baby wash cloth
    - baby shampoo / baby wash
    - bath toy / bathtub toy / rubber duck / bath squirter
    - baby lotion / baby moisturizer
    - bath thermometer
    - baby bath seat / baby bath support
    - rinse cup / bath rinser / shampoo rinser
    - spout cover / faucet cover
    - bath kneeler
    - baby bathrobe / baby robe
    - baby oil
    - bath toy organizer
    - baby bubble bath
    - baby bath sponge
    - baby bath mat / kid bath mat
    - shampoo visor / bath visor
    - baby hair brush / cradle cap brush
    - baby soap
    - bath book
- title: Diaper Duty @ Quick Clean Changes
  context: baby diapering and changing
  departments: [baby, health]
  age: baby
  not: [adult, dog, doll, incontinence]
  kinds:
    - {kind: diaper / nappy, not: [cake, swim]}
    - baby wipe
    - changing pad / changing mat
    - diaper rash cream / diaper cream / nappy cream / diaper ointment / diaper balm
    - diaper pail / nappy bin
    - diaper caddy / nappy caddy
    - wipe warmer
    - changing pad cover / changing mat cover
    - diaper bag / changing bag / diaper backpack / diaper tote / nappy bag
    - wipe dispenser / wipe case / wipe holder
    - cloth diaper insert / diaper liner / diaper insert
    - wet bag
    - baby powder
    - nappy sack / diaper disposal bag
    - diaper pail refill
    - changing table
    - changing pad liner
    - diaper stacker / diaper organizer
    - diaper cover
    - diaper cream brush / diaper cream spatula
    - diaper sprayer
- title: Nursing and Pumping @ Comfort at Every Feed
  context: breastfeeding and expressing milk
  departments: [baby, clothing, health]
  kinds:
    - breast pump
    - nursing pillow / breastfeeding pillow
    - nursing bra / breastfeeding bra
    - nursing pad / breast pad
    - milk storage bag / breastmilk bag / breastmilk storage bag
    - nipple cream / nipple balm / nipple butter
    - nursing cover / breastfeeding cover / nursing scarf
    - pumping bra
    - nipple shield
    - nursing top / nursing tank / nursing shirt / nursing cami / breastfeeding top
    - milk collector
    - lactation massager
    - breastmilk cooler
    - burp cloth
    - breast pump flange / breast shield
    - breast pump bag
    - nursing pillow cover
    - nursing dress
    - nursing nightgown / nursing pajama
    - lactation supplement / lactation cookie
    - breast therapy pack
    - breast milk bottle
- title: Bottle Feeding @ Warm Feed Repeat
  context: baby bottle feeding and cleaning
  departments: [baby]
  age: baby
  kinds:
    - baby bottle / feeding bottle / anti colic bottle / nursing bottle
    - bottle warmer
    - bottle sterilizer / bottle steriliser / steam sterilizer
    - bottle brush
    - bottle drying rack / drying rack
    - bottle nipple / teat / replacement nipple / flow nipple
    - formula dispenser / formula container / milk powder dispenser
    - infant formula / baby formula
    - burp cloth / burping cloth
    - {kind: bib, not: [silicone, sleeved, overall]}
    - formula maker / formula pitcher
    - bottle cooler bag / insulated bottle bag
    - dishwasher basket
    - bottle soap
    - feeding pillow / nursing pillow
    - bottle label
    - bottle handle
    - bottle liner
    - baby bottle sleeve
    - sterilizer bag / microwave steam bag
    - milk storage bag
- title: Baby's First Bites @ Messy Happy Mealtimes
  context: baby weaning and solid feeding
  departments: [baby, kitchen, grocery]
  age: baby
  kinds:
    - {kind: high chair / highchair, not: [doll, bar, stool]}
    - baby bib / silicone bib / feeding bib / waterproof bib / sleeved bib
    - baby spoon / weaning spoon / infant spoon / feeding spoon
    - suction bowl / baby bowl
    - suction plate / toddler plate / baby plate
    - sippy cup / training cup / trainer cup / transition cup
    - baby food maker
    - baby food container / baby food tray
    - baby food / baby puree
    - baby cereal
    - baby fruit feeder / baby food feeder
    - splat mat
    - baby placemat / toddler placemat
    - snack catcher / toddler snack cup / snack cup
    - baby feeding set / toddler dinnerware
    - toddler utensil / toddler fork
    - booster feeding seat / hook on chair
    - baby straw cup / toddler straw cup
    - reusable food pouch
    - baby snack / baby puff
    - high chair cover / high chair cushion
- title: Out With the Stroller @ Fresh Air for Two
  context: strollers and walks with a baby
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - stroller / pushchair / pram
    - stroller organizer / pram organiser / stroller caddy / stroller console
    - diaper bag / changing bag / diaper backpack / diaper tote
    - stroller rain cover / pram rain cover / stroller weather shield
    - footmuff / stroller bunting
    - stroller cup holder
    - stroller hook / buggy clip
    - stroller fan
    - stroller toy / pram toy
    - stroller blanket
    - stroller sun shade / pram parasol / stroller sunshade / stroller canopy
    - stroller mosquito net
    - stroller liner / stroller cushion
    - pacifier clip / pacifier holder
    - stroller tray / stroller snack tray
    - stroller board / buggy board
    - stroller hand muff / stroller glove
    - stroller bassinet / carrycot
    - stroller head support
    - portable changing pad
    - baby sun hat
- title: Traveling With Baby @ Little Passenger Big Trip
  context: baby car seats and travel gear
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - car seat / carseat
    - travel crib / travel cot / playard / play yard / portable crib / pack n play
    - baby carrier / baby sling / infant carrier
    - baby car mirror / backseat mirror
    - car window shade / car sun shade / car sunshade
    - car seat protector
    - car seat bag
    - portable changing pad / travel changing mat
    - travel stroller / umbrella stroller / lightweight stroller
    - portable high chair / travel booster seat
    - portable bottle warmer
    - car seat canopy / car seat cover
    - car seat toy
    - kick mat
    - diaper bag / diaper backpack
    - car seat head support / infant car seat insert
    - strap cover / seat belt pad
    - backseat organizer / back seat organizer
    - stroller travel bag / gate check bag
    - travel bassinet / portable bassinet
    - portable sound machine
- title: Babyproofing the Home @ Safe to Explore
  context: baby safety and childproofing
  departments: [baby]
  kinds:
    - baby gate / safety gate / stair gate
    - cabinet lock / cupboard lock / cabinet latch / drawer lock / drawer latch
    - outlet cover / outlet plug / socket cover / outlet protector / plug protector / plug cover
    - corner guard / corner protector / corner bumper / corner cushion
    - furniture anchor / furniture strap / anti tip strap / tv strap
    - door knob cover
    - stove knob cover
    - toilet lock
    - finger pinch guard / pinch guard
    - edge guard / edge protector
    - playpen / play pen
    - door lever lock / door lock
    - baby monitor
    - banister guard / stair safety net
    - safety latch / safety strap lock
    - window lock / window guard
    - oven lock / fridge lock / refrigerator lock
    - bed rail / bed guard
    - cord cover / power strip cover
    - spout cover
    - gate extension
    - stove guard
- title: Potty Training @ Big Kid Now
  context: toddler potties and toilet training
  departments: [baby, clothing]
  not: [dog, puppy, pet, adult]
  kinds:
    - {kind: potty / potty chair, not: [book, sticker, doll, watch]}
    - potty seat / toilet training seat / toddler toilet seat / toilet trainer / potty ring
    - potty training pant / training underwear / toddler training pant
    - step stool / toddler stool
    - potty chart
    - travel potty
    - training urinal / boy urinal
    - flushable wipe
    - potty liner / potty bag
    - toddler underwear / toddler brief / toddler panty
    - faucet extender
    - potty watch
    - waterproof bed pad
    - disposable potty cover
    - potty training book
    - potty sticker
    - potty training doll
    - bedwetting alarm
    - piddle pad / car seat pee pad
    - toddler mattress protector
- title: Tummy Time @ Reach Roll and Discover
  context: baby activity and early development toys
  departments: [baby, toys]
  age: baby
  kinds:
    - baby play mat / tummy time mat / baby playmat / baby activity mat / crawling mat
    - baby gym / activity gym / play gym
    - {kind: rattle, not: [dog]}
    - cloth book / crinkle book / soft book
    - baby floor mirror / tummy time mirror / baby mirror toy
    - tummy time pillow
    - sensory ball
    - teether / teething toy
    - high contrast card
    - soft block
    - crawling toy
    - stacking cup / nesting cup
    - stacking ring / ring stacker
    - baby floor seat
    - baby activity cube
    - baby sensory toy / infant sensory toy
    - crinkle toy
    - baby musical toy
    - baby water mat / inflatable water mat
    - roly poly toy
    - baby tissue box toy
- title: Baby's Sniffles and Teething @ Gentle Little Comforts
  context: baby health care and soothing
  departments: [baby, health]
  age: baby
  kinds:
    - nasal aspirator / nose sucker / snot sucker
    - baby thermometer / infant thermometer
    - teether / teething ring / teething toy
    - baby saline drop / baby saline spray
    - medicine dispenser / medicine pacifier / baby medicine syringe
    - gripe water
    - infant gas drop / colic drop
    - baby chest rub / baby vapor rub
    - nursery humidifier / baby humidifier
    - teething mitten / teething mitt
    - baby nose wipe / saline wipe
    - drool bib / bandana bib / teething bib
    - baby gum massager / finger toothbrush
    - teething gel / teething tablet
    - infant pain reliever / infant acetaminophen
    - baby cough syrup
    - baby healthcare kit
    - forehead thermometer / ear thermometer
    - cool mist humidifier
    - fever patch
- title: Bringing Baby Home @ Tiny First Outfits
  context: newborn clothing and layette
  departments: [baby, clothing]
  age: baby
  not: [doll, toddler]
  kinds:
    - baby bodysuit / onesie / infant bodysuit / newborn bodysuit
    - coming home outfit / newborn outfit / baby outfit / infant outfit
    - newborn hat / baby beanie / baby hat / infant hat
    - baby mitten / scratch mitten
    - baby bootie / infant bootie / crib shoe
    - baby sock / infant sock / newborn sock
    - receiving blanket
    - baby gown / newborn gown
    - baby romper / infant romper / baby jumpsuit / baby coverall
    - baby sleepsuit / baby footie
    - infant car seat
    - newborn diaper
    - baby cardigan
    - swaddle
    - layette / newborn gift set
    - baby pant / baby legging
    - baby headband / newborn headband
    - baby blanket
    - burp cloth
    - baby bunting suit / baby snowsuit
- title: Baby's First Year @ Moments to Keep
  context: baby keepsakes and milestone memories
  departments: [baby, home]
  kinds:
    - baby memory book / baby journal / baby record book / baby keepsake book
    - milestone blanket
    - milestone card / milestone disc
    - baby handprint kit / baby footprint kit / handprint kit / footprint kit / baby casting kit
    - baby photo album
    - baby picture frame / baby photo frame / first year frame
    - baby keepsake box / baby memory box
    - monthly baby sticker / milestone sticker
    - birth announcement sign
    - newborn photography prop
    - growth chart / height chart
    - ultrasound frame / sonogram frame
    - first tooth box / first curl box
    - baby first ornament
    - baby milestone block / baby age block
    - baby ink pad
    - baby piggy bank
    - first year calendar
    - baby time capsule
- title: First Steps @ Off They Toddle
  context: toddler walking toys and first shoes
  departments: [baby, toys, clothing]
  age: baby
  kinds:
    - push walker / learning walker / activity walker / baby walker / sit stand walker
    - first walker shoe / baby walking shoe / prewalker / toddler walking shoe
    - {kind: pull toy / pull along toy, not: [string, back]}
    - baby push toy / push toy
    - baby knee pad
    - baby grip sock / toddler grip sock / baby non slip sock / toddler non skid sock
    - baby activity table / learning table
    - baby balance bike
    - baby moccasin
    - baby activity center
    - playpen
    - baby foam mat / foam play mat
    - toddler harness / toddler rein / toddler leash
    - baby sneaker / infant sneaker
    - baby sandal
    - toddler ride on toy
    - baby head protector
    - baby gate / safety gate
    - toy lawn mower / corn popper toy
