"""A transformers pipeline behind FastAPI, as tutorials have it. Usage: serving_peer.py MODEL PORT"""

import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from transformers import pipeline

app = FastAPI()
classify = pipeline("text-classification", sys.argv[1], device="cpu")


class Request(BaseModel):
    inputs: str


@app.post("/predict")
def predict(request: Request):
    """On FastAPI's pool of threads."""
    return classify(request.inputs, top_k=None)


@app.post("/predict-in-turn")
async def predict_in_turn(request: Request):
    """One at a time, so that threads do not fight over the cores."""
    return classify(request.inputs, top_k=None)


uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[2]), log_level="warning")
