// The host and the device take turns with a linked list in managed memory.

#include "../show.cuh"

struct Node {
  int value;
  Node* next;
};

__global__ void accumulate(Node* node) {
  for (; node->next != nullptr; node = node->next) node->next->value += node->value;
}

int main() {
  Node* head = nullptr;
  for (int value = 1; value <= 4; ++value) {
    Node* node = nullptr;
    SHOW(cudaMallocManaged(&node, sizeof(Node)));
    *node = {value, head};
    head = node;
  }
  for (int round = 0; round < 2; ++round) {
    accumulate<<<1, 1>>>(head);
    cudaDeviceSynchronize();
    for (Node* node = head; node != nullptr; node = node->next) SHOW(node->value);
    head->value = 100;
  }
  show_device("copied", &head->next->value, 1);
  while (head != nullptr) {
    Node* next = head->next;
    cudaFree(head);
    head = next;
  }
}
