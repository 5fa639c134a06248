import sys

form, language, version = sys.argv[1:4]
if version != "1":
    sys.exit("this explainer knows only protocol 1")
low, high = sorted(map(int, input().split()))
if form == "svg":
    print(f'<svg xmlns="http://www.w3.org/2000/svg"><path d="M{low} 0H{high}"/></svg>')
elif language == "ko":
    print(f"{low}에서 {high}까지 걷는다.")
else:
    print(f"Walk from {low} to {high}.")
