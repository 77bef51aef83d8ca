# Model-written starter scenes: baby, pregnancy and nursery.
- title: Expecting a Baby @ Nine Months in Comfort
  context: maternity wear and pregnancy care
  departments: [baby, clothing, health, beauty]
  gender: female
  kinds:
    - pregnancy pillow / maternity pillow
    - maternity dress
    - maternity legging
    - maternity jean / maternity pant / maternity trouser
    - maternity top / maternity shirt
    - maternity belt / pregnancy belly band
    - prenatal vitamin / prenatal multivitamin
    - stretch mark cream / belly butter / belly oil
    - maternity bra
    - pregnancy journal
    - maternity underwear / maternity panty
    - maternity swimsuit
    - maternity short
- title: Postpartum Recovery @ Looking After Mom
  context: postpartum care for new mothers
  departments: [baby, health, clothing]
  gender: female
  kinds:
    - peri bottle
    - postpartum underwear
    - postpartum pad / maternity pad
    - postpartum belly wrap / postpartum belt / postpartum girdle
    - sitz bath
    - perineal ice pack / perineal cold pack
    - perineal spray
    - witch hazel pad
    - nursing nightgown / nursing pajama
    - maternity robe
    - nipple cream / nipple balm
    - nursing bra
    - postnatal vitamin
    - donut cushion
- title: Setting Up the Nursery @ A Room to Grow In
  context: baby nursery furniture and decor
  departments: [baby, home]
  age: baby
  kinds:
    - {kind: crib / cot bed, not: [doll, nativity]}
    - crib mattress / cot mattress
    - changing table
    - nursery glider / nursing chair
    - crib mobile / cot mobile / baby mobile
    - crib bedding / cot bedding
    - nursery rug
    - nursery wall decal / nursery wall art
    - nursery lamp
    - baby hanger
    - nursery hamper / nursery basket
    - crib skirt
    - nursery dresser
    - baby closet divider
    - nursery curtain
- title: Baby's Bedtime @ Sleep Tight Little One
  context: baby sleep and soothing at night
  departments: [baby, clothing]
  age: baby
  kinds:
    - swaddle / swaddle blanket
    - sleep sack / baby sleeping bag / wearable baby blanket
    - baby monitor
    - bassinet / moses basket / bedside sleeper
    - crib sheet / cot sheet
    - white noise machine / sound machine
    - night light
    - pacifier / baby dummy
    - baby pajama / baby sleepsuit / baby footie
    - crib mattress protector / crib mattress pad
    - crib soother / sleep soother
    - bassinet sheet
    - nursery thermometer
- title: Baby's Bath Time @ Splish Splash
  context: baby bathing and skin care
  departments: [baby, toys, beauty]
  age: baby
  kinds:
    - baby bathtub / baby bath tub / infant tub
    - {kind: hooded towel / baby towel, not: [adult, hair]}
    - baby washcloth
    - baby shampoo / baby wash
    - bath toy
    - baby lotion
    - bath thermometer
    - baby bath seat / baby bath support
    - rinse cup / bath rinser
    - spout cover
    - bath kneeler
    - baby bathrobe
    - baby oil
    - bath toy organizer
- title: Diaper Duty @ Quick Clean Changes
  context: baby diapering and changing
  departments: [baby, health]
  age: baby
  not: [adult, dog, doll, incontinence]
  kinds:
    - {kind: diaper / nappy, not: [cake, swim]}
    - baby wipe
    - changing pad / changing mat
    - diaper rash cream / diaper cream / nappy cream
    - diaper pail / nappy bin
    - diaper caddy / nappy caddy
    - wipe warmer
    - changing pad cover
    - diaper bag / changing bag
    - wipe dispenser
    - cloth diaper insert / diaper liner
    - wet bag
    - baby powder
    - nappy sack / diaper disposal bag
- title: Nursing and Pumping @ Comfort at Every Feed
  context: breastfeeding and expressing milk
  departments: [baby, clothing, health]
  kinds:
    - breast pump
    - nursing pillow / breastfeeding pillow
    - nursing bra
    - nursing pad / breast pad
    - milk storage bag / breastmilk bag
    - nipple cream / nipple balm
    - nursing cover
    - pumping bra
    - nipple shield
    - nursing top / nursing tank
    - milk collector / breast shell
    - lactation massager
    - breastmilk cooler
    - burp cloth
- title: Bottle Feeding @ Warm Feed Repeat
  context: baby bottle feeding and cleaning
  departments: [baby]
  age: baby
  kinds:
    - baby bottle / feeding bottle
    - bottle warmer
    - bottle sterilizer / bottle steriliser
    - bottle brush
    - bottle drying rack
    - bottle nipple / teat
    - formula dispenser
    - infant formula / baby formula
    - burp cloth
    - {kind: bib, not: [silicone, sleeved, overall]}
    - formula maker / formula pitcher
    - bottle cooler bag
    - dishwasher basket
    - bottle soap
- title: Baby's First Bites @ Messy Happy Mealtimes
  context: baby weaning and solid feeding
  departments: [baby, kitchen, grocery]
  age: baby
  kinds:
    - {kind: high chair / highchair, not: [doll, bar, stool]}
    - baby bib / silicone bib / feeding bib
    - baby spoon / weaning spoon
    - suction bowl / baby bowl
    - suction plate / toddler plate
    - sippy cup / training cup
    - baby food maker
    - baby food container / baby food tray
    - baby food / baby puree
    - baby cereal
    - baby fruit feeder / baby food feeder
    - splat mat
    - baby placemat
    - snack catcher / toddler snack cup
- title: Out With the Stroller @ Fresh Air for Two
  context: strollers and walks with a baby
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - stroller / pushchair / pram
    - stroller organizer / pram organiser
    - diaper bag / changing bag
    - stroller rain cover / pram rain cover
    - footmuff / stroller bunting
    - stroller cup holder
    - stroller hook / buggy clip
    - stroller fan
    - stroller toy / pram toy
    - stroller blanket
    - stroller sun shade / pram parasol
    - stroller mosquito net
    - stroller liner
    - pacifier clip
- title: Traveling With Baby @ Little Passenger Big Trip
  context: baby car seats and travel gear
  departments: [baby]
  not: [doll, pet, dog]
  kinds:
    - car seat
    - travel crib / travel cot / playard
    - baby carrier
    - baby car mirror
    - car window shade / car sun shade
    - car seat protector
    - car seat bag
    - portable changing pad / travel changing mat
    - travel stroller / umbrella stroller
    - portable high chair / travel booster seat
    - portable bottle warmer
    - car seat canopy
    - car seat toy
    - kick mat
- title: Babyproofing the Home @ Safe to Explore
  context: baby safety and childproofing
  departments: [baby]
  kinds:
    - baby gate / safety gate / stair gate
    - cabinet lock / cupboard lock
    - outlet cover / outlet plug / socket cover
    - corner guard / corner protector
    - furniture anchor / furniture strap
    - door knob cover
    - stove knob cover
    - toilet lock
    - finger pinch guard
    - edge guard / edge protector
    - playpen
    - door lever lock
    - baby monitor
    - banister guard / stair safety net
- title: Potty Training @ Big Kid Now
  context: toddler potties and toilet training
  departments: [baby, clothing]
  not: [dog, puppy, pet, adult]
  kinds:
    - potty / potty chair
    - potty seat / toilet training seat
    - potty training pant / training underwear
    - step stool
    - potty chart
    - travel potty
    - training urinal
    - flushable wipe
    - potty liner
    - toddler underwear
    - faucet extender
    - potty watch
    - waterproof bed pad
    - disposable potty cover
- title: Tummy Time @ Reach Roll and Discover
  context: baby activity and early development toys
  departments: [baby, toys]
  age: baby
  kinds:
    - baby play mat / tummy time mat
    - baby gym / activity gym
    - {kind: rattle, not: [dog]}
    - cloth book / crinkle book
    - baby floor mirror / tummy time mirror
    - tummy time pillow
    - sensory ball
    - teether / teething toy
    - high contrast card
    - soft block
    - crawling toy
    - stacking cup
    - stacking ring
    - baby floor seat
- title: Baby's Sniffles and Teething @ Gentle Little Comforts
  context: baby health care and soothing
  departments: [baby, health]
  age: baby
  kinds:
    - nasal aspirator
    - baby thermometer / infant thermometer
    - teether / teething ring
    - baby saline drop / baby saline spray
    - medicine dispenser / medicine pacifier
    - gripe water
    - infant gas drop / colic drop
    - baby chest rub
    - nursery humidifier / baby humidifier
    - teething mitten
    - baby nose wipe / saline wipe
    - drool bib / bandana bib
    - baby gum massager / finger toothbrush
- title: Bringing Baby Home @ Tiny First Outfits
  context: newborn clothing and layette
  departments: [baby, clothing]
  age: baby
  not: [doll, toddler]
  kinds:
    - baby bodysuit / onesie
    - coming home outfit / newborn outfit
    - newborn hat / baby beanie
    - baby mitten / scratch mitten
    - baby bootie
    - baby sock
    - receiving blanket
    - baby gown / newborn gown
    - baby romper
    - baby sleepsuit / baby footie
    - infant car seat
    - newborn diaper
    - baby cardigan
    - swaddle
- title: Baby's First Year @ Moments to Keep
  context: baby keepsakes and milestone memories
  departments: [baby, home]
  kinds:
    - baby memory book / baby journal
    - milestone blanket
    - milestone card / milestone disc
    - baby handprint kit / baby footprint kit
    - baby photo album
    - baby picture frame / baby photo frame
    - baby keepsake box
    - monthly baby sticker
    - birth announcement sign
    - newborn photography prop
    - growth chart
    - ultrasound frame / sonogram frame
    - first tooth box / first curl box
- title: First Steps @ Off They Toddle
  context: toddler walking toys and first shoes
  departments: [baby, toys, clothing]
  age: baby
  kinds:
    - push walker / learning walker / activity walker
    - first walker shoe / baby walking shoe
    - {kind: pull toy / pull along toy, not: [string, back]}
    - baby push toy
    - baby knee pad
    - baby grip sock / toddler grip sock
    - baby activity table
    - baby balance bike
    - baby moccasin
    - baby activity center
    - playpen
    - baby foam mat
    - toddler harness / toddler rein
